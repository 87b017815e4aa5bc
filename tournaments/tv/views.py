"""The TV: a page round a slide that it fetches again and again."""

from django.http import HttpRequest, HttpResponse, QueryDict

from scorekeeper.access.actors import Actor
from scorekeeper.web.views.base import explaining_refusals, fragment, page
from tournaments.live.queries.shared_board import shared_board
from tournaments.live.views import Context, number_in, tournament_for_poll
from tournaments.models import Tournament
from tournaments.running.views import show_for, tournament_for_page
from tournaments.tv.queries import slides


@page
def tv(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    tournament = tournament_for_page(actor, id)
    return show_for(request, actor, tournament, "tv/tv.html", **_slide(tournament, request.GET))


@explaining_refusals
def live_slide(request: HttpRequest, id: str) -> HttpResponse:
    tournament = tournament_for_poll(request, id)
    context = {"tournament": tournament, **_slide(tournament, request.GET)}
    return fragment("tv/slide.html", context, public=not tournament.private)


@explaining_refusals
def live_code(request: HttpRequest, id: str) -> HttpResponse:
    """The QR code, which changes with the laptop's address."""
    tournament = tournament_for_poll(request, id)
    return fragment("tv/code.html", {"tournament": tournament}, public=not tournament.private)


def _slide(tournament: Tournament, query: QueryDict) -> Context:
    board = shared_board(tournament)
    found = slides(board, with_scores="scores" in query)
    index = (number_in(query, "slide") or 0) % len(found)
    return {
        "board": board,
        "query": query,
        "slide": found[index],
        "next_slide": (index + 1) % len(found),
    }
