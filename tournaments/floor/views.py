"""The director's pages for breaks and announcements."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from scorekeeper.access.actors import Actor
from scorekeeper.errors import InvalidError
from scorekeeper.models import Role
from scorekeeper.web.forms import refusals_on
from scorekeeper.web.views.base import page, posted
from tournaments.floor.forms import AnnouncementForm, BreakEndForm, break_forms
from tournaments.floor.queries import later_ends
from tournaments.floor.services import announcements
from tournaments.floor.services import breaks as services
from tournaments.running.views import show_for, tournament_for_page


@page
def breaks(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    tournament = tournament_for_page(actor, id, Role.DIRECTOR)
    kinds = break_forms(tournament)
    kind = asked if (asked := request.GET.get("when", "")) in kinds else next(iter(kinds))
    form = kinds[kind](posted(request), tournament)
    if form.is_valid():
        with refusals_on(form):
            services.add_break(actor, id, **form.cleaned_data)
            return redirect("tournament-desk", id)
    tabs = {name: each.tab for name, each in kinds.items()}
    context = {"form": form, "tabs": tabs, "kind": kind, "later_ends": later_ends(tournament)}
    return show_for(request, actor, tournament, "floor/breaks.html", **context)


@require_POST
@page
def change_break(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    """Move the end of the break or, with no time given, end it now."""
    if not (form := BreakEndForm(request.POST)).is_valid():
        raise InvalidError("That is not a time.")
    if form.cleaned_data["ends_at"]:
        services.move_end(actor, id, **form.cleaned_data)
    else:
        services.end_break(actor, id, form.cleaned_data["whole_room"])
    return redirect("tournament-desk", id)


@require_POST
@page
def cancel_break(request: HttpRequest, actor: Actor, id: str, key: str) -> HttpResponse:
    services.cancel_break(actor, id, key, "whole_room" in request.POST)
    return redirect("tournament-breaks", id)


@page
def announce(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    tournament = tournament_for_page(actor, id, Role.DIRECTOR)
    if "take_down" in request.POST:
        announcements.take_down(actor, id, "whole_room" in request.POST)
        return redirect("tournament-desk", id)
    form = AnnouncementForm(posted(request), tournament, initial={"text": tournament.announcement})
    if form.is_valid():
        with refusals_on(form):
            announcements.announce(actor, id, **form.cleaned_data)
            return redirect("tournament-desk", id)
    return show_for(request, actor, tournament, "floor/announce.html", form=form)
