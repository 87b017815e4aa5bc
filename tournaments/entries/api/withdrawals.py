"""Leaving, coming back, sitting out, and wins given or taken by the director."""

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from scorekeeper.games.api.serializers import ReasonSerializer
from scorekeeper.names import MAX_REASON
from scorekeeper.web.api.operations import writes
from scorekeeper.web.api.parsing import StrictSerializer
from tournaments.entries.api.entries import EntrySerializer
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

    example = {"wins": -1, "reason": "Table talk"}


class Withdraw(TournamentEndpoint):
    @writes("withdraw_entry", ReasonSerializer, EntrySerializer, dry_run=True)
    def post(self, request: Request, id: str, entry: str) -> Response:
        """It forfeits its current match and all that follow."""
        changed = withdrawals.withdraw(self.actor, id, entry, self.reason)
        return Response(EntrySerializer.write(changed))


class Leave(TournamentEndpoint):
    @writes("let_entry_go_home", ReasonSerializer, EntrySerializer, dry_run=True)
    def post(self, request: Request, id: str, entry: str) -> Response:
        """It finishes any match that it is in, and is left out of later draws and of cuts."""
        changed = withdrawals.go_home(self.actor, id, entry, self.reason)
        return Response(EntrySerializer.write(changed))


class Reinstate(TournamentEndpoint):
    @writes("reinstate_entry", ReinstateSerializer, EntrySerializer, dry_run=True)
    def post(self, request: Request, id: str, entry: str) -> Response:
        """Bring back an entry that has left. Forfeits that a bracket was built on are held."""
        given = ReinstateSerializer.read(request.data or {})
        changed = withdrawals.reinstate(self.actor, id, entry, **given)
        return Response(EntrySerializer.write(changed))


class Rest(TournamentEndpoint):
    @writes("sit_out", RestSerializer, TournamentSerializer, dry_run=True)
    def post(self, request: Request, id: str, entry: str) -> Response:
        """Leave it out of a Swiss or rotating round that is not drawn yet."""
        withdrawals.sit_out(self.actor, id, entry, **self.given)
        return self.answer()


class Award(TournamentEndpoint):
    @writes("award_wins", AwardSerializer, TournamentSerializer, dry_run=True)
    def post(self, request: Request, id: str, entry: str) -> Response:
        """Give bonus wins in the current stage, or take wins away."""
        withdrawals.award_wins(self.actor, id, entry, **self.given)
        return self.answer()
