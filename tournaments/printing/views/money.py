"""The treasurer's payout sheet and files."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache

from scorekeeper.access.actors import Actor
from scorekeeper.files.downloads import write_rows
from scorekeeper.models import Role
from scorekeeper.web.views.base import download, page
from tournaments.live.queries.board import Board
from tournaments.money.queries.exports import money_rows
from tournaments.money.queries.treasury import read_treasury
from tournaments.printing.queries.printouts import stamp_of
from tournaments.running.views import show_for, tournament_for_page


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
