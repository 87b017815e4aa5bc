"""Everything for the printer."""

from django.http import HttpRequest, HttpResponse

from scorekeeper.access.actors import Actor
from scorekeeper.web.views.base import page
from tournaments.live.queries.board import Board
from tournaments.live.queries.standings_tables import every_table
from tournaments.printing.queries.printouts import printed_draws, stamp_of
from tournaments.printing.queries.tally_cards import tally_cards
from tournaments.running.queries.snapshot import read_snapshot
from tournaments.running.views import show_for, tournament_for_page
from tournaments.standings.queries.divisions import division_names, in_division
from tournaments.tables.services.tables import table_codes

BLANK_SLIPS = 4
SLIP_HANDS = range(1, 13)


@page
def print_menu(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    tournament = tournament_for_page(actor, id)
    divisions = division_names(tournament.entries.exclude(division=""))
    return show_for(request, actor, tournament, "printing/menu.html", divisions=divisions)


@page
def printed(request: HttpRequest, actor: Actor, id: str, what: str) -> HttpResponse:
    tournament = tournament_for_page(actor, id)
    board = Board(read_snapshot(tournament))
    context: dict[str, object] = {"board": board, "hands": SLIP_HANDS, "stamp": stamp_of(board)}

    if what == "cards":
        context["codes"] = table_codes(actor, id)
        context["at_home"] = "at-home" in request.GET
    elif what == "slips":
        context["slips"] = board.playing + [card for card in board.cards if card.status == "ready"]
    elif what == "blank-slips":
        what, context["slips"] = "slips", [None] * BLANK_SLIPS
    elif what == "tallies":
        context["tallies"] = tally_cards(board, request.GET.get("entry", ""))
    elif what == "standings":
        tables = every_table(board, with_scores="scores" in request.GET)
        context["division"] = division = request.GET.get("division", "")
        context["tables"] = [
            (t, t.lines(in_division(board.snapshot, t.rows, division))) for t in tables
        ]
    elif what == "draw":
        context["draws"] = printed_draws(board)
    return show_for(request, actor, tournament, f"printing/{what}.html", **context)
