"""Pages for the printer, and files to download."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache

from scorekeeper.access.actors import Actor
from scorekeeper.files.downloads import write_rows
from scorekeeper.models import Role
from scorekeeper.rulebook.sheet import sheet_page
from scorekeeper.web.views.base import download, page, show
from tournaments.live.queries.board import Board
from tournaments.live.queries.shared_board import shared_board
from tournaments.live.views import number_in
from tournaments.money.queries.exports import money_rows
from tournaments.money.queries.treasury import read_treasury
from tournaments.printing.queries.exports import season_rows, tournament_rows
from tournaments.printing.queries.printouts import printed_draws, slips_wanted, stamp_of
from tournaments.printing.queries.rule_exceptions import rules_and_exceptions, ways_to_play
from tournaments.printing.queries.tally_cards import tally_cards
from tournaments.running.queries.snapshot import read_snapshot
from tournaments.running.views import show_for, tournament_for_page
from tournaments.seasons.queries.seasons import find_season, table_of
from tournaments.standings.queries.divisions import division_names, in_division
from tournaments.tables.services.tables import table_codes

BLANK_SLIPS = 4
SLIP_HANDS = range(1, 13)


@page
def print_menu(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    tournament = tournament_for_page(actor, id)
    divisions = division_names(tournament.entries.exclude(division=""))
    is_league = any(stage.schedule for stage in tournament.stages.all())
    context = {"divisions": divisions, "is_league": is_league}
    return show_for(request, actor, tournament, "printing/menu.html", **context)


@page
def printed(request: HttpRequest, actor: Actor, id: str, what: str) -> HttpResponse:
    tournament = tournament_for_page(actor, id)
    board = Board(read_snapshot(tournament))
    context: dict[str, object] = {"board": board, "hands": SLIP_HANDS, "stamp": stamp_of(board)}

    if what == "cards":
        context["codes"] = table_codes(actor, id)
        context["at_home"] = "at-home" in request.GET
    elif what == "slips":
        context["slips"] = slips_wanted(board)
    elif what == "blank-slips":
        what, context["slips"] = "slips", [None] * BLANK_SLIPS
    elif what == "tallies":
        context["tallies"] = tally_cards(board, request.GET.get("entry", ""))
    elif what == "standings":
        tables = board.every_table(with_scores="scores" in request.GET)
        context["division"] = division = request.GET.get("division", "")
        context["tables"] = [
            (t, t.lines(in_division(board.snapshot, t.rows, division))) for t in tables
        ]
    elif what == "draw":
        context["draws"] = printed_draws(board)
    return show_for(request, actor, tournament, f"printing/{what}.html", **context)


@page
def rule_sheet(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    """An event's rules, for the wall."""
    tournament = tournament_for_page(actor, id)
    return show(
        request,
        "printing/rule_sheet.html",
        title=tournament.name,
        club_name=tournament.club.name,
        tournament=tournament,
        back=tournament,
        stamp=stamp_of(shared_board(tournament)),
        **sheet_page(*rules_and_exceptions(tournament), ways_to_play(tournament)),
    )


@never_cache
@page
def payout_sheet(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    tournament = tournament_for_page(actor, id, Role.SCORER)
    treasury = read_treasury(tournament)
    context = {"treasury": treasury, "stamp": stamp_of(Board(treasury.snapshot))}
    return show_for(request, actor, tournament, "money/payout_sheet.html", **context)


@never_cache
@page
def money_export(request: HttpRequest, actor: Actor, id: str, what: str, kind: str) -> HttpResponse:
    tournament = tournament_for_page(actor, id)
    rows = money_rows(actor, tournament, what, kind)
    return download(write_rows(rows, kind), f"{tournament} {what}", kind)


@page
def export(request: HttpRequest, actor: Actor, id: str, what: str, kind: str) -> HttpResponse:
    found = tournament_for_page(actor, id)
    rows = tournament_rows(found, what, number_in(request.GET, "stage"))
    return download(write_rows(rows, kind), f"{found} {what}", kind)


@page
def season_export(request: HttpRequest, actor: Actor, id: str, kind: str) -> HttpResponse:
    found = find_season(id)
    return download(write_rows(season_rows(table_of(actor, found)), kind), found.name, kind)
