"""Who changed what, when and why."""

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from scorekeeper.access.actors import Actor, require_scorer
from scorekeeper.clubs.queries import club_events
from scorekeeper.clubs.views import club_for_page
from scorekeeper.games.queries.change_words import Labels
from scorekeeper.games.queries.games import find_game
from scorekeeper.history.queries import history_rows
from scorekeeper.models import Event, Game, Role
from scorekeeper.models.webhooks import EVENT_TYPES
from scorekeeper.rulebook.labels import LABELS, Label
from scorekeeper.web.views.base import page, page_of, show

EVENTS_A_PAGE = 100
CLUB_LABELS = {
    "name": Label("Name"),
    "time_zone": Label("Time zone"),
    "trick_word": LABELS["trick_word"],
    "role": Label("Role", choices={role.name.lower(): role.label for role in Role}),
    "event_types": Label("Events sent", choices=EVENT_TYPES),
}


@page
def history(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    game = find_game(actor, id)
    require_scorer(actor, game)
    if game.club:
        timezone.activate(game.club.time_zone)
    return show_history(request, game, Event.objects.filter(subject=id))


def show_history(
    request: HttpRequest, back: object, events: QuerySet[Event], labels: Labels = CLUB_LABELS
) -> HttpResponse:
    shown = page_of(events.order_by("-pk"), EVENTS_A_PAGE, request.GET)
    return show(
        request,
        "history/history.html",
        back=back,
        events=shown,
        rows=history_rows(shown, labels),
        has_no_zone=isinstance(back, Game) and back.club_id is None,
    )


@page
def club_history(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    club = club_for_page(actor, id, Role.OWNER)
    return show_history(request, club, club_events(club))
