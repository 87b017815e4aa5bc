"""A stage's standings."""

from typing import Any

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from scorekeeper.web.api.fields import name_field
from scorekeeper.web.api.operations import lists
from scorekeeper.web.api.paging import PageQuery
from scorekeeper.web.api.parsing import StrictSerializer
from tournaments.models import Entry
from tournaments.running.api.base import TournamentEndpoint
from tournaments.running.api.serializers import count_field
from tournaments.running.queries.snapshot import read_snapshot
from tournaments.standings.queries.divisions import in_division
from tournaments.standings.queries.standings import StandingRow, find_stage, standing_rows


class StandingSerializer(StrictSerializer):
    rank = serializers.IntegerField()
    entry = serializers.CharField()
    name = serializers.CharField()
    division = serializers.CharField(allow_blank=True)
    played = serializers.IntegerField()
    wins = serializers.IntegerField()
    draws = serializers.IntegerField(help_text="Each ranks as half a win.")
    losses = serializers.IntegerField()
    byes = serializers.IntegerField()
    bonus = serializers.IntegerField(help_text="Wins from the director, included in `wins`.")
    match_points = serializers.IntegerField(allow_null=True, help_text="If the stage has them.")
    points_for = serializers.IntegerField()
    points_against = serializers.IntegerField()
    group = serializers.IntegerField(allow_null=True)
    group_rank = serializers.IntegerField(allow_null=True)
    forfeits = serializers.IntegerField(help_text="The losses that were by forfeit.")
    missed = serializers.IntegerField(help_text="Rounds that count as a game not won.")
    figures = serializers.DictField(help_text="Its value for each tie-break that the stage has.")
    placed_by = serializers.CharField(allow_null=True, help_text="A tie-break, `seed` or `left`.")
    why = serializers.CharField(
        allow_blank=True, help_text="Why it is above the next row of its group."
    )
    withdrawn = serializers.BooleanField()
    gone_home = serializers.BooleanField()

    example = {
        "rank": 1,
        "entry": "e4n2t6r3y5a7c2e3",
        "name": "Aces",
        "division": "",
        "played": 3,
        "wins": 3,
        "draws": 0,
        "losses": 0,
        "byes": 0,
        "bonus": 0,
        "match_points": None,
        "points_for": 1543,
        "points_against": 870,
        "group": None,
        "group_rank": None,
        "forfeits": 0,
        "missed": 0,
        "figures": {"wins": 3, "opponents_wins": 5, "forfeits": 0, "point_difference": 673},
        "placed_by": "wins",
        "why": "Above Kings on wins (3 to 2).",
        "withdrawn": False,
        "gone_home": False,
    }

    @classmethod
    def write(cls, entered: tuple[StandingRow, Entry], /, **given: Any) -> dict[str, Any]:
        row, entry = entered
        of_entry = {"entry": entry.pk, "name": entry.name, "division": entry.division}
        left = {"withdrawn": entry.withdrawn, "gone_home": entry.gone_home}
        place = {name: getattr(row, name) for name in ("rank", "group_rank", "placed_by", "why")}
        return super().write(row.record, figures=row.values(), **of_entry, **left, **place)


class StandingQuery(PageQuery):
    stage = count_field(help_text="By default the latest that has begun.")
    division = name_field(required=False, help_text="Only its entries, with their overall ranks.")


class Standings(TournamentEndpoint):
    @lists("list_standings", StandingSerializer, StandingQuery)
    def get(self, request: Request, id: str) -> Response:
        """Two players who came through a cut as a team have a row each."""
        snapshot = read_snapshot(self.tournament)
        rows = standing_rows(snapshot, find_stage(snapshot, self.query.get("stage")))
        listed = in_division(snapshot, rows, self.query.get("division", ""))
        entered = [(row, snapshot.entries[entry]) for row in listed for entry in row.record.entrant]
        return self.page(entered)
