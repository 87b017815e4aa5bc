"""Running the hall: rounds, clocks, and what is holding things up."""

from collections.abc import Callable

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from scorekeeper.access.actors import Actor, require_role
from scorekeeper.games.api.serializers import CallSerializer, ReasonSerializer
from scorekeeper.models import Role
from scorekeeper.web.api.parsing import StrictSerializer
from scorekeeper.web.api.schema import DRY_RUN
from tournaments.desk.api.matches import MatchSerializer, match_json
from tournaments.desk.queries.desk import read_desk
from tournaments.desk.services import clocks, rounds
from tournaments.entries.api.entries import TwoEntriesSerializer
from tournaments.live.queries.board import Board
from tournaments.running.api.base import TournamentEndpoint
from tournaments.running.api.serializers import TournamentSerializer
from tournaments.running.queries.snapshot import read_snapshot
from tournaments.running.services import advancing


def _action(
    name: str, doc: str, service: Callable[[Actor, str, str], object]
) -> type[TournamentEndpoint]:
    """A route that takes an optional reason, and answers with the tournament."""

    class Action(TournamentEndpoint):
        @extend_schema(
            operation_id=name,
            description=doc,
            parameters=[DRY_RUN],
            request=ReasonSerializer,
            responses=TournamentSerializer,
        )
        def post(self, request: Request, id: str) -> Response:
            return self.act(lambda: service(self.actor, id, self.reason))

    return Action


Pause = _action("pause", "Stop every clock in the hall.", clocks.pause)
Resume = _action("resume", "Start the clocks again.", clocks.resume)
End = _action("end_early", "Void what is unfinished. Those level share a place.", rounds.end_early)
Publish = _action("publish_round", "Call the round that is under review.", rounds.publish_round)
TakeBack = _action(
    "take_back_round",
    "Draw the latest round again, and put it under review.",
    rounds.take_back_round,
)


class Advance(TournamentEndpoint):
    @extend_schema(operation_id="advance_now", request=None, responses=TournamentSerializer)
    def post(self, request: Request, id: str) -> Response:
        """Do the job's work in this request, for when jobs are not getting through."""
        return self.act(lambda: advancing.advance_now(self.actor, id))


class Swap(TournamentEndpoint):
    @extend_schema(
        operation_id="swap_seats",
        parameters=[DRY_RUN],
        request=TwoEntriesSerializer,
        responses=TournamentSerializer,
    )
    def post(self, request: Request, id: str) -> Response:
        """Exchange two entries' places in the round under review."""
        given = TwoEntriesSerializer.read(request.data)["entries"]
        return self.act(lambda: rounds.swap_seats(self.actor, id, *given))


class ForecastSerializer(StrictSerializer):
    finish = serializers.DateTimeField()
    game_minutes = serializers.IntegerField()
    games_measured = serializers.IntegerField()
    minutes_late = serializers.IntegerField()


class DeskSerializer(StrictSerializer):
    calls = CallSerializer(many=True)
    held = MatchSerializer(many=True)
    unconfirmed = MatchSerializer(many=True)
    playing = MatchSerializer(many=True, help_text="Longest at the table first.")
    under_review = MatchSerializer(many=True)
    warnings = serializers.ListField(child=serializers.CharField())
    forecast = ForecastSerializer(allow_null=True)


class DeskDetail(TournamentEndpoint):
    public = False

    @extend_schema(operation_id="get_desk", responses=DeskSerializer)
    def get(self, request: Request, id: str) -> Response:
        """What is holding the event up, and when it should finish."""
        require_role(self.actor, Role.READER, self.tournament.club_id)
        desk = read_desk(Board(read_snapshot(self.tournament)))
        lists = ("held", "unconfirmed", "playing", "under_review")
        return Response(
            {
                "calls": CallSerializer([call for call, _ in desk.calls], many=True).data,
                **{name: list(map(match_json, getattr(desk, name))) for name in lists},
                "warnings": desk.warnings,
                "forecast": desk.forecast._asdict() if desk.forecast else None,
            }
        )
