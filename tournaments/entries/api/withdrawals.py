"""Leaving, coming back, sitting out, and wins given or taken by the director."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from scorekeeper.games.api.serializers import ReasonSerializer
from scorekeeper.names import MAX_REASON
from scorekeeper.web.api.parsing import Example, StrictSerializer
from scorekeeper.web.api.schema import DRY_RUN
from tournaments.entries.api.entries import EntrySerializer, entry_json
from tournaments.entries.services import withdrawals
from tournaments.entries.services.withdrawals import MAX_AWARD
from tournaments.running.api.base import TournamentEndpoint
from tournaments.running.api.serializers import TournamentSerializer, count_field


class ReinstateSerializer(ReasonSerializer):
    replay = serializers.BooleanField(
        default=False, help_text="Also play the matches that it forfeited in rounds that are over."
    )


class RestSerializer(StrictSerializer):
    round = count_field(help_text="By default the next.")
    rest = serializers.BooleanField(default=True, help_text="False takes the request back.")


class AwardSerializer(StrictSerializer):
    wins = serializers.IntegerField(
        min_value=-MAX_AWARD, max_value=MAX_AWARD, help_text="Below 0, a penalty."
    )
    reason = serializers.CharField(max_length=MAX_REASON)

    example: Example = {"wins": -1, "reason": "Table talk"}


class Withdraw(TournamentEndpoint):
    @extend_schema(
        operation_id="withdraw_entry",
        parameters=[DRY_RUN],
        request=ReasonSerializer,
        responses=EntrySerializer,
    )
    def post(self, request: Request, id: str, entry: str) -> Response:
        """It forfeits its current match and all that follow."""
        return self.rehearsable(
            lambda: entry_json(withdrawals.withdraw(self.actor, id, entry, self.reason))
        )


class Leave(TournamentEndpoint):
    @extend_schema(
        operation_id="let_entry_go_home",
        parameters=[DRY_RUN],
        request=ReasonSerializer,
        responses=EntrySerializer,
    )
    def post(self, request: Request, id: str, entry: str) -> Response:
        """It finishes any match that it is in, and is left out of later draws and of cuts."""
        return self.rehearsable(
            lambda: entry_json(withdrawals.go_home(self.actor, id, entry, self.reason))
        )


class Reinstate(TournamentEndpoint):
    @extend_schema(
        operation_id="reinstate_entry",
        parameters=[DRY_RUN],
        request=ReinstateSerializer,
        responses=EntrySerializer,
    )
    def post(self, request: Request, id: str, entry: str) -> Response:
        """Bring back an entry that has left. Forfeits that a bracket was built on are held."""
        given = ReinstateSerializer.read(request.data or {})
        return self.rehearsable(
            lambda: entry_json(withdrawals.reinstate(self.actor, id, entry, **given))
        )


class Rest(TournamentEndpoint):
    @extend_schema(
        operation_id="sit_out",
        parameters=[DRY_RUN],
        request=RestSerializer,
        responses=TournamentSerializer,
    )
    def post(self, request: Request, id: str, entry: str) -> Response:
        """Leave it out of a Swiss or rotating round that is not drawn yet."""
        given = RestSerializer.read(request.data)
        return self.act(lambda: withdrawals.sit_out(self.actor, id, entry, **given))


class Award(TournamentEndpoint):
    @extend_schema(
        operation_id="award_wins",
        parameters=[DRY_RUN],
        request=AwardSerializer,
        responses=TournamentSerializer,
    )
    def post(self, request: Request, id: str, entry: str) -> Response:
        """Give bonus wins in the current stage, or take wins away."""
        given = AwardSerializer.read(request.data)
        return self.act(lambda: withdrawals.award_wins(self.actor, id, entry, **given))
