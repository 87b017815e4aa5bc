"""Everything for the printer."""

from django.http import HttpRequest, HttpResponse

from scorekeeper.access import Actor
from scorekeeper.views.base import page
from tournaments.queries import pictures
from tournaments.queries.board import Board
from tournaments.queries.snapshot import read_snapshot
from tournaments.queries.standings import by_group
from tournaments.services.tables import table_codes
from tournaments.views.base import opened, show_for

BLANK_SLIPS = 4
SLIP_HANDS = range(1, 13)


@page
def print_menu(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    return show_for(request, actor, opened(actor, id), "print/menu")


@page
def printed(request: HttpRequest, actor: Actor, id: str, what: str) -> HttpResponse:
    tournament = opened(actor, id)
    board = Board(read_snapshot(tournament))
    context: dict[str, object] = {"board": board, "hands": SLIP_HANDS}
    if what == "cards":
        context["codes"] = table_codes(actor, id)
    elif what == "slips":
        context["slips"] = board.playing + [card for card in board.cards if card.status == "ready"]
    elif what == "blank-slips":
        what, context["slips"] = "slips", [None] * BLANK_SLIPS
    elif what == "standings":
        context["rows"] = by_group(board.standings)
    elif what == "draw":
        cards = [card for card in board.cards if card.stage == board.stage.number]
        rounds = pictures.rounds_of(cards)
        if board.stage.format.picture == "bracket":
            context["trees"], rounds = pictures.sheets(rounds), []
        elif board.stage.format.picture == "cross_table":
            context["cross_tables"] = pictures.cross_tables(cards, board.standings)
        context["rounds"] = rounds
    return show_for(request, actor, tournament, f"print/{what}", **context)
