"""Forfeits by those who did not come to their table."""

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from scorekeeper.games.api.serializers import ReasonSerializer
from scorekeeper.web.api.operations import writes
from scorekeeper.web.api.parsing import Example
from tournaments.desk.api.matches import MatchEndpoint, MatchSerializer
from tournaments.desk.services import no_shows


class NoShowSerializer(ReasonSerializer):
    sides = serializers.ListField(
        child=serializers.IntegerField(min_value=0, max_value=1),
        min_length=1,
        max_length=2,
        help_text="Those that did not come: 0, 1 or both.",
    )

    example: Example = {"sides": [1]}


class NoShow(MatchEndpoint):
    @writes("forfeit_no_show", NoShowSerializer, MatchSerializer, dry_run=True)
    def post(self, request: Request, id: str) -> Response:
        """Forfeit the match for those who did not come, once its `no_show_at` has passed."""
        no_shows.forfeit(self.actor, id, **self.given)
        return Response(self.match(id))

    @writes("play_after_all", None, {200: MatchSerializer}, dry_run=True)
    def delete(self, request: Request, id: str) -> Response:
        """Take back a forfeit of both sides. One side's is its game's result, taken back there."""
        no_shows.play_after_all(self.actor, id, self.reason)
        return Response(self.match(id))
