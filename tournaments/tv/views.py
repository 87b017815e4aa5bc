"""The TV: a page round a slide that it fetches again and again."""

from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from scorekeeper.access.actors import Actor
from scorekeeper.models import Role
from scorekeeper.web.views.base import explaining_refusals, fragment, page, show
from tournaments.live.views import Context, actor_for_poll, number_in
from tournaments.models import Room
from tournaments.running.queries.rooms import is_on_today
from tournaments.running.views import room_for_page, tournament_for_page
from tournaments.tables.queries import Hall
from tournaments.tv.queries import hall_slides


@page
def tv(request: HttpRequest, actor: Actor, id: str, of: str) -> HttpResponse:
    """`of` says whether the id is a "tournament" or a "room"."""
    hall = _find_hall(actor, id, of)
    paths = {
        "slide_path": reverse(f"{of}-slide", args=[id]),
        "code_path": reverse(f"{of}-tv-code", args=[id]),
    }
    private = _is_private(actor, hall)
    return show(
        request, "tv/tv.html", hall=hall, private=private, **paths, **_slide(request, actor, hall)
    )


@explaining_refusals
def live_slide(request: HttpRequest, id: str, of: str) -> HttpResponse:
    hall = _find_hall(actor := actor_for_poll(request), id, of)
    context = _slide(request, actor, hall)
    return fragment("tv/slide.html", context, public=not _is_private(actor, hall))


@explaining_refusals
def live_code(request: HttpRequest, id: str, of: str) -> HttpResponse:
    """The QR code, which changes with the laptop's address."""
    hall = _find_hall(actor := actor_for_poll(request), id, of)
    return fragment("tv/code.html", {"hall": hall}, public=not _is_private(actor, hall))


def _find_hall(actor: Actor, id: str, of: str) -> Hall:
    if of == "room":
        return room_for_page(actor, id)
    tournament = tournament_for_page(actor, id)
    return tournament.hall if is_on_today(tournament) else tournament


def _is_private(actor: Actor, hall: Hall) -> bool:
    """A room's TV shows its private events to the club."""
    return actor.has(Role.READER, hall.club_id) if isinstance(hall, Room) else hall.private


def _slide(request: HttpRequest, actor: Actor, hall: Hall) -> Context:
    found = hall_slides(actor, hall, with_scores="scores" in request.GET)
    index = (number_in(request.GET, "slide") or 0) % len(found)
    return {**found[index]._asdict(), "query": request.GET, "next_slide": (index + 1) % len(found)}
