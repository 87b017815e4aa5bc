"""Files to download."""

from django.http import HttpRequest, HttpResponse

from scorekeeper.access.actors import Actor
from scorekeeper.files.downloads import write_rows
from scorekeeper.web.views.base import download, page
from tournaments.printing.queries.exports import season_rows, tournament_rows
from tournaments.running.views import tournament_for_page
from tournaments.seasons.queries.seasons import find_season, table_of


@page
def tournament(request: HttpRequest, actor: Actor, id: str, what: str, kind: str) -> HttpResponse:
    found, stage = tournament_for_page(actor, id), request.GET.get("stage", "")[:4]
    rows = tournament_rows(found, what, int(stage) if stage.isdecimal() else None)
    return download(write_rows(rows, kind), f"{found} {what}", kind)


@page
def season(request: HttpRequest, actor: Actor, id: str, kind: str) -> HttpResponse:
    found = find_season(id)
    return download(write_rows(season_rows(table_of(actor, found)), kind), found.name, kind)
