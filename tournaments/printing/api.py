"""Standings, matches and hands out."""

from django.http import HttpResponse
from drf_spectacular.utils import OpenApiParameter
from rest_framework.request import Request

from scorekeeper.files.downloads import write_rows
from scorekeeper.web.api.base import Endpoint
from scorekeeper.web.api.operations import FILE_KIND, TABLE_FILES, reads
from scorekeeper.web.api.paging import Query
from scorekeeper.web.views.base import download
from tournaments.money.queries.exports import MONEY_EXPORTS, money_rows
from tournaments.printing.queries.exports import EXPORTS, season_rows, tournament_rows
from tournaments.running.api.base import TournamentEndpoint
from tournaments.running.api.serializers import count_field
from tournaments.seasons.queries.seasons import find_season, table_of

WHAT = OpenApiParameter("what", str, "path", enum=EXPORTS)
WHAT_OF_MONEY = OpenApiParameter("what", str, "path", enum=list(MONEY_EXPORTS))
FILES = {**TABLE_FILES, (200, "application/json"): {"type": "array", "items": {"type": "object"}}}


class ExportQuery(Query):
    stage = count_field(help_text="By default the latest standings, and all matches and hands.")


class TournamentExport(TournamentEndpoint):
    @reads("export_tournament", FILES, ExportQuery, parameters=[WHAT, FILE_KIND])
    def get(self, request: Request, id: str, what: str, kind: str) -> HttpResponse:
        """In the order that the screen shows."""
        rows = tournament_rows(self.tournament, what, self.query.get("stage"))
        return download(write_rows(rows, kind), f"{self.tournament} {what}", kind)


class MoneyExport(TournamentEndpoint):
    @reads("export_money", FILES, parameters=[WHAT_OF_MONEY, FILE_KIND], public=False)
    def get(self, request: Request, id: str, what: str, kind: str) -> HttpResponse:
        """It takes a read-write token. Only JSON has its amounts in minor units."""
        rows = money_rows(self.actor, self.tournament, what, kind)
        return download(write_rows(rows, kind), f"{self.tournament} {what}", kind)


class SeasonExport(Endpoint):
    @reads("export_season", FILES, parameters=[FILE_KIND])
    def get(self, request: Request, id: str, kind: str) -> HttpResponse:
        season = find_season(id)
        rows = season_rows(table_of(self.actor, season))
        return download(write_rows(rows, kind), season.name, kind)
