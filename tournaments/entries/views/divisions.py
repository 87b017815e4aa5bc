"""Naming a division, and ticking who is in it."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from scorekeeper.access.actors import Actor
from scorekeeper.models import Role
from scorekeeper.web.forms import refusals_on
from scorekeeper.web.views.base import page, posted
from tournaments.entries.forms.divisions import DivisionForm
from tournaments.entries.services.divisions import fill_division
from tournaments.running.queries.snapshot import read_snapshot
from tournaments.running.views import show_for, tournament_for_page
from tournaments.standings.queries.divisions import division_names


@page
def divisions(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    """Without `?division=`, it is for a new one."""
    tournament = tournament_for_page(actor, id, Role.DIRECTOR)
    snapshot, chosen = read_snapshot(tournament), request.GET.get("division", "")
    form = DivisionForm(posted(request), snapshot, chosen)
    if form.is_valid():
        with refusals_on(form):
            fill_division(actor, id, **form.cleaned_data)
            messages.success(request, "The division is saved.")
            return redirect("tournament-divisions", id)
    context = {
        "form": form,
        "divisions": division_names(snapshot.entries.values(), tournament.prizes),
    }
    return show_for(
        request, actor, tournament, "entries/divisions.html", query=request.GET, **context
    )
