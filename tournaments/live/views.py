"""The public pages. Each is a shell round a fragment that the phone fetches again and again."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse, QueryDict
from django.template.loader import render_to_string
from django.utils.cache import patch_cache_control
from django.views.decorators.clickjacking import xframe_options_exempt

from scorekeeper.access.actors import Actor
from scorekeeper.access.callers import actor_for_session
from scorekeeper.web.middleware import POLICY
from scorekeeper.web.views.base import explaining_refusals, fragment, page, page_of, show
from tournaments.live.queries import draw_layout
from tournaments.live.queries.board import Board
from tournaments.live.queries.entry_schedules import schedules, shard_of
from tournaments.live.queries.page_versions import BUT_HANDS, page_versions
from tournaments.live.queries.shared_board import may_lag, shared_board
from tournaments.models import Tournament
from tournaments.push.vapid import public_key
from tournaments.running.views import show_for, tournament_for_page
from tournaments.standings.queries.divisions import division_names, in_division
from tournaments.standings.queries.standings import find_stage, standing_rows

PAGE_SIZE = 64
LATEST = 8
# A bracket this small is easier to follow whole, even on a phone.
SMALL_BRACKET = 16
Context = dict[str, Any]


def now_context(board: Board, query: QueryDict) -> Context:
    return {
        "page": page_of(board.playing if board.stage.begun else board.seating, PAGE_SIZE, query),
        "ready": [card for card in board.cards if card.status == "ready"][:LATEST],
        "held": [card for card in board.cards if card.status == "held"],
        "latest": board.latest[:LATEST],
    }


def standings_context(board: Board, query: QueryDict) -> Context:
    stage = find_stage(board.snapshot, number_in(query, "stage"))
    table = board.stage_table(stage, with_scores="scores" in query)
    listed = in_division(board.snapshot, table.rows, query.get("division", ""))
    rows = page_of(listed, PAGE_SIZE, query)
    context = {"stage": stage, "table": table, "page": rows, "lines": table.lines(list(rows))}
    return context | {"divisions": division_names(board.snapshot.entries.values())}


def draw_context(board: Board, query: QueryDict) -> Context:
    stage = find_stage(board.snapshot, number_in(query, "stage"))
    cards = [card for card in board.cards if card.stage == stage.number]
    rounds = draw_layout.rounds_of(cards)
    asked = next((each for each in rounds if each.key == query.get("round")), None)
    shown = asked or draw_layout.current_round(rounds)
    listed = [card for card in shown.cards if card.entries or card.status != "bye"] if shown else []
    if entry := query.get("entry", ""):
        listed = [card for card in cards if entry in card.entries]
    context = {"stage": stage, "rounds": rounds, "shown": shown, "entry": entry}
    context["entry_name"] = board.snapshot.names.get(entry)
    context["page"] = page_of(listed, PAGE_SIZE, query)
    if stage.format.picture == "bracket" and not asked:
        whole = len(stage.entrants or ()) <= SMALL_BRACKET or query.get("round") == "all"
        context |= {"trees": draw_layout.trees(rounds), "whole": whole}
    if stage.format.picture == "cross_table" and not asked and not entry:
        context["cross_tables"] = draw_layout.cross_tables(
            cards, standing_rows(board.snapshot, stage)
        )
    return context


VIEWS: dict[str, Callable[[Board, QueryDict], Context]] = {
    "now": now_context,
    "draw": draw_context,
    "standings": standings_context,
}


def view_context(tournament: Tournament, view: str, query: QueryDict) -> Context:
    board = shared_board(tournament)
    return {"board": board, "view": view, "query": query, **VIEWS[view](board, query)}


@page
def watch(request: HttpRequest, actor: Actor, id: str, view: str = "now") -> HttpResponse:
    tournament = tournament_for_page(actor, id)
    context = view_context(tournament, view, request.GET)
    return show_for(request, actor, tournament, "live/watch.html", **context)


@explaining_refusals
def live(request: HttpRequest, id: str, view: str) -> HttpResponse:
    versions, tournament = page_versions([id]), tournament_for_poll(request, id)
    context = {"tournament": tournament, **view_context(tournament, view, request.GET)}
    response = fragment(f"live/fragments/{view}.html", context)
    return _shared(response, context["board"], tournament, versions, view != "standings")


@page
def me(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    tournament = tournament_for_page(actor, id)
    board = shared_board(tournament)
    entries = [
        (board.snapshot.entries[e], place.name, shard_of(e)) for e, place in board.places.items()
    ]
    context = {"board": board, "view": "me", "entries": entries, "push_key": public_key()}
    return show_for(request, actor, tournament, "live/me.html", **context)


@explaining_refusals
def live_schedules(request: HttpRequest, id: str, shard: int) -> HttpResponse:
    versions, tournament = page_versions([id]), tournament_for_poll(request, id)
    notices = render_to_string("floor/_notices.html", {"tournament": tournament}).strip()
    board = shared_board(tournament)
    body = schedules(board, shard) | ({"notices": notices} if notices else {})
    # The first bid stops a countdown.
    shows_hands = any(card.no_show_at for card in board.playing)
    response = JsonResponse(body, headers={"Fragment": "1"})
    return _shared(response, board, tournament, versions, shows_hands)


def _shared(
    response: HttpResponse,
    board: Board,
    tournament: Tournament,
    versions: dict[str, str],
    shows_hands: bool,
) -> HttpResponse:
    """Let the front keep it for a second or, if it is up to date, until there is news.

    Read `versions` before anything else, so that they are never newer than the page.
    """
    if not tournament.private:
        patch_cache_control(response, public=True, max_age=0, s_maxage=1)
        if not may_lag(board):
            followed = tournament.pk + ("" if shows_hands else BUT_HANDS)
            response["Follows"] = f"{followed} {versions.get(followed)}"
    return response


@explaining_refusals
def live_notices(request: HttpRequest, id: str) -> HttpResponse:
    """For a page that has nothing else to poll for."""
    tournament = tournament_for_poll(request, id)
    context = {"tournament": tournament}
    return fragment("floor/_notices.html", context, public=not tournament.private)


@xframe_options_exempt
@explaining_refusals
def embed(request: HttpRequest, id: str) -> HttpResponse:
    """Standings for a frame on the club's own site. It has no forms to be tricked into sending."""
    tournament = tournament_for_page(Actor(), id)
    context = view_context(tournament, "standings", request.GET)
    response = show(request, "live/embed.html", tournament=tournament, **context)
    response["Content-Security-Policy"] = POLICY.replace("ancestors 'none'", "ancestors *")
    return response


def tournament_for_poll(request: HttpRequest, tournament_id: str) -> Tournament:
    return tournament_for_page(actor_for_poll(request), tournament_id)


def actor_for_poll(request: HttpRequest) -> Actor:
    """Without a cookie no session is read, so the answer can be shared."""
    return actor_for_session(request) if request.COOKIES else Actor()


def number_in(query: QueryDict, name: str) -> int | None:
    text = query.get(name, "")
    return int(text) if text.isascii() and text.isdigit() and len(text) < 10 else None
