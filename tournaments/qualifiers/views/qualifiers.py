"""The director's list of qualifiers, and the preview of who would be entered from them."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from scorekeeper.access.actors import Actor
from scorekeeper.errors import ConflictError, InvalidError
from scorekeeper.models import Role
from scorekeeper.web.forms import refusals_on
from scorekeeper.web.views.base import page, posted, posted_id
from scorekeeper.web.views.previews import previewing
from tournaments.entries.views.rosters import say_added
from tournaments.qualifiers import services
from tournaments.qualifiers.forms import QualifierForm
from tournaments.qualifiers.queries.places import entering_cautions, places_in
from tournaments.running.views import show_for, tournament_for_page


@page
def qualifiers(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    tournament = tournament_for_page(actor, id, Role.DIRECTOR)
    if "remove" in request.POST:
        services.remove_qualifier(actor, id, posted_id(request, "remove"))
        return redirect(request.path)
    form = QualifierForm(posted(request), tournament)
    if form.is_valid():
        with refusals_on(form):
            services.set_qualifier(actor, id, form.range)
            return redirect(request.path)
    listed = places_in(tournament)
    context = {"form": form, "listed": listed, "due": any(p.open and p.ready for p in listed)}
    return show_for(request, actor, tournament, "qualifiers/list.html", **context)


@page
def enter(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    tournament = tournament_for_page(actor, id, Role.DIRECTOR)
    without = request.GET.getlist("without")
    try:
        with previewing(request, confirmed=request.method == "POST") as preview:
            choices = services.fill_open_places(actor, id, without)
            cautions = entering_cautions(tournament)
    except (ConflictError, InvalidError) as error:
        messages.error(request, error.message)
        return redirect("tournament-qualifiers", id)
    added = [entry for choice in choices for entry in choice.entries]
    if preview.saved and added:
        say_added(request, added)
    # With no place left to fill, this was the second of two taps.
    if preview.saved or not choices:
        return redirect("tournament-qualifiers", id)
    context = {"choices": choices, "added": added, "cautions": cautions, "without": without}
    return show_for(request, actor, tournament, "qualifiers/enter.html", preview=preview, **context)
