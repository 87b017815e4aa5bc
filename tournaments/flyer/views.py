"""The flyer, its picture, its calendar and its printout, and the page that changes them."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import cache_control

from scorekeeper.access.actors import Actor
from scorekeeper.models import Role
from scorekeeper.web.forms import keep_untouched_fields_current, refusals_on
from scorekeeper.web.views.base import (
    asked_id,
    explaining_refusals,
    fragment,
    page,
    page_of,
    posted,
)
from tournaments.flyer import services
from tournaments.flyer.calendar import write_calendar
from tournaments.flyer.forms import FlyerForm, PictureForm
from tournaments.flyer.queries import Flyer, find_picture
from tournaments.live.views import PAGE_SIZE, tournament_for_poll, watch
from tournaments.models import Tournament
from tournaments.running.views import show_for, tournament_for_page
from tournaments.set_up.services import set_up


@page
def front_page(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    """The flyer until the start, and from then on what is being played."""
    tournament = tournament_for_page(actor, id)
    if not tournament.is_draft:
        return watch(request, id)
    return show_for(request, actor, tournament, "flyer/page.html", **_context(request, tournament))


@explaining_refusals
def live_flyer(request: HttpRequest, id: str) -> HttpResponse:
    tournament = tournament_for_poll(request, id)
    context = {"tournament": tournament, **_context(request, tournament)}
    return fragment("flyer/_flyer.html", context, public=not tournament.private)


def _context(request: HttpRequest, tournament: Tournament) -> dict[str, Any]:
    flyer, query = Flyer(tournament), request.GET
    listed = page_of(flyer.who_is_in, PAGE_SIZE, query)
    return {"flyer": flyer, "page": listed, "query": query}


@page
def printed(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    tournament = tournament_for_page(actor, id)
    flyer = Flyer(tournament)
    path = flyer.path_to_scan(for_staff=actor.has(Role.SCORER, tournament.club_id))
    return show_for(request, actor, tournament, "flyer/printed.html", flyer=flyer, path=path)


@page
@cache_control(private=True, no_cache=True, no_transform=True)
def picture(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    found = find_picture(tournament_for_page(actor, id))
    return HttpResponse(found.content, "image/jpeg")


@page
def calendar(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    """Not an attachment, so that an iPhone offers to add it."""
    content = write_calendar(tournament_for_page(actor, id), asked_id(request, "entry"))
    return HttpResponse(content, "text/calendar; charset=utf-8")


@page
def change(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    tournament = tournament_for_page(actor, id, Role.DIRECTOR)
    form = FlyerForm(posted(request), initial=vars(tournament))
    keep_untouched_fields_current(form)
    upload = PictureForm(posted(request), request.FILES or None)
    if form.is_valid() and upload.is_valid():
        with refusals_on(form, upload):
            if chosen := upload.cleaned_data["picture"]:
                services.set_picture(actor, id, chosen.read())
            elif upload.cleaned_data["remove"]:
                services.remove_picture(actor, id)
            set_up.change_tournament(actor, id, **form.cleaned_data)
            return redirect(tournament)
    context = {"form": form, "upload": upload, "flyer": Flyer(tournament)}
    return show_for(request, actor, tournament, "flyer/change.html", **context)
