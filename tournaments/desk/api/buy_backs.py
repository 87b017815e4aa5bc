"""Answering offers to buy back."""

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from scorekeeper.web.api.operations import writes
from scorekeeper.web.api.parsing import StrictSerializer
from tournaments.desk.services import buy_backs
from tournaments.entries.api.entries import EntrySerializer
from tournaments.running.api.base import TournamentEndpoint
from tournaments.running.api.serializers import TournamentSerializer


class BuyBackSerializer(StrictSerializer):
    accept = serializers.BooleanField()

    example = {"accept": True}


class BuyBack(TournamentEndpoint):
    @writes("answer_buy_back", BuyBackSerializer, EntrySerializer, dry_run=True)
    def post(self, request: Request, id: str, entry: str) -> Response:
        """Accept or decline its offer. The answer can change until a match depends on it."""
        found = buy_backs.answer(
            self.actor, id, entry, "bought" if self.given["accept"] else "declined"
        )
        return Response(EntrySerializer.write(found))

    @writes("take_back_buy_back", None, EntrySerializer, dry_run=True)
    def delete(self, request: Request, id: str, entry: str) -> Response:
        """Take its answer back, so that the offer is open again."""
        return Response(EntrySerializer.write(buy_backs.answer(self.actor, id, entry, "offered")))


class DeclineAll(TournamentEndpoint):
    @writes("decline_buy_backs", None, TournamentSerializer, dry_run=True)
    def post(self, request: Request, id: str) -> Response:
        """Decline every offer that is open now."""
        buy_backs.decline_all(self.actor, id)
        return self.answer()
