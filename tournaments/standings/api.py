"""A stage's standings."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from scorekeeper.web.api.paging import PageQuery, page, page_of
from scorekeeper.web.api.parsing import Example, StrictSerializer
from tournaments.running.api.base import TournamentEndpoint
from tournaments.running.api.serializers import count_field
from tournaments.running.queries.snapshot import read_snapshot
from tournaments.standings.queries.standings import find_stage, standing_rows

RECORD = (
    "played",
    "wins",
    "losses",
    "byes",
    "bonus",
    "points_for",
    "points_against",
    "group",
    "forfeits",
    "missed",
)


class StandingSerializer(StrictSerializer):
    rank = serializers.IntegerField()
    entry = serializers.CharField()
    name = serializers.CharField()
    played = serializers.IntegerField()
    wins = serializers.IntegerField()
    losses = serializers.IntegerField()
    byes = serializers.IntegerField()
    bonus = serializers.IntegerField(help_text="Wins from the director, included in `wins`.")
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

    example: Example = {
        "rank": 1,
        "entry": "e4n2t6r3y5a7c2e3",
        "name": "Aces",
        "played": 3,
        "wins": 3,
        "losses": 0,
        "byes": 0,
        "bonus": 0,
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


class StandingQuery(PageQuery):
    stage = count_field(help_text="By default the latest that has begun.")


class Standings(TournamentEndpoint):
    @extend_schema(
        operation_id="list_standings",
        parameters=[StandingQuery],
        responses=page_of(StandingSerializer),
    )
    def get(self, request: Request, id: str) -> Response:
        """Two players who came through a cut as a team have a row each."""
        snapshot = read_snapshot(self.tournament)
        stage = find_stage(snapshot, StandingQuery.filters(request).get("stage"))
        rows = [
            {
                "rank": row.rank,
                "entry": entry,
                "name": snapshot.entries[entry].name,
                **{name: getattr(row.record, name) for name in RECORD},
                "group_rank": row.group_rank,
                "figures": row.values,
                "placed_by": row.placed_by,
                "why": row.why,
                "withdrawn": snapshot.entries[entry].withdrawn,
                "gone_home": snapshot.entries[entry].gone_home,
            }
            for row in standing_rows(snapshot, stage)
            for entry in row.record.entrant
        ]
        return page(request, rows, dict)
