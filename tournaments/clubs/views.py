from django.http import HttpRequest, HttpResponse

from scorekeeper.access.actors import Actor
from scorekeeper.clubs.views import club_for_page
from scorekeeper.models import Role
from scorekeeper.web.views.base import page, page_of, show
from tournaments.models import Tournament
from tournaments.models.tournaments import HELD_AT
from tournaments.running.queries.nights import with_next_night

PAST_EVENTS_A_PAGE = 20


@page
def club(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    found = club_for_page(actor, id)
    events = found.tournaments.annotate(held=HELD_AT)
    if not actor.has(Role.READER, id):
        events = events.filter(private=False)
    finished = Tournament.Status.FINISHED
    past = events.filter(status=finished).order_by("-held")
    return show(
        request,
        "clubs/club.html",
        club=found,
        current=with_next_night(events.exclude(status=finished)).order_by(
            "-status", "starts_at", "created_at"
        ),
        past=page_of(past, PAST_EVENTS_A_PAGE, request.GET),
        last=events.exclude(started_at=None).order_by("held").last(),
        seasons=found.seasons.order_by("closed", "-created_at"),
        rooms=found.rooms.order_by("created_at"),
        is_staff=actor.has(Role.SCORER, id),
        is_director=actor.has(Role.DIRECTOR, id),
        is_owner=actor.has(Role.OWNER, id),
    )
