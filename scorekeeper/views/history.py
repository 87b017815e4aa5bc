"""Who changed what, when and why."""

from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from scorekeeper.access import Actor, require_scorer
from scorekeeper.models import Event, Game
from scorekeeper.queries.games import find_game
from scorekeeper.views.base import page, show

EVENTS_A_PAGE = 100


@page
def history(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    game = find_game(actor, id)
    require_scorer(actor, game)
    if game.club:
        timezone.activate(game.club.time_zone)
    return show_history(request, game, Event.objects.filter(subject=id))


def show_history(request: HttpRequest, back: object, events: QuerySet[Event]) -> HttpResponse:
    shown = Paginator(events.order_by("-pk"), EVENTS_A_PAGE).get_page(request.GET.get("page"))
    games = Game.objects.in_bulk([event.subject for event in shown])
    rows = [(event, games.get(event.subject)) for event in shown]
    return show(request, "scorekeeper/history.html", back=back, events=shown, rows=rows)
