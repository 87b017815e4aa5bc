"""Running the hall: rounds, clocks, and what is holding things up."""

from collections.abc import Callable

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from scorekeeper.access.actors import Actor
from scorekeeper.games.api.serializers import CallSerializer, ReasonSerializer
from scorekeeper.models import Role
from scorekeeper.web.api.fields import texts
from scorekeeper.web.api.operations import reads, writes
from scorekeeper.web.api.parsing import StrictSerializer
from tournaments.desk.api.matches import MatchSerializer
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
        @writes(name, ReasonSerializer, TournamentSerializer, dry_run=True, description=doc)
        def post(self, request: Request, id: str) -> Response:
            service(self.actor, id, self.reason)
            return self.answer()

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
    @writes("advance_now", None, TournamentSerializer)
    def post(self, request: Request, id: str) -> Response:
        """Do the job's work in this request, for when jobs are not getting through."""
        advancing.advance_now(self.actor, id)
        return self.answer()


class EndStage(TournamentEndpoint):
    @writes("end_stage", ReasonSerializer, TournamentSerializer, dry_run=True)
    def post(self, request: Request, id: str, number: int) -> Response:
        """Call no more of its matches. Those in play count, and then the next cut is made."""
        rounds.end_stage(self.actor, id, number, self.reason)
        return self.answer()


class Swap(TournamentEndpoint):
    @writes("swap_seats", TwoEntriesSerializer, TournamentSerializer, dry_run=True)
    def post(self, request: Request, id: str) -> Response:
        """Exchange two entries' places in the round under review."""
        rounds.swap_seats(self.actor, id, *self.given["entries"])
        return self.answer()


class ForecastSerializer(StrictSerializer):
    finish = serializers.DateTimeField()
    game_minutes = serializers.IntegerField()
    games_measured = serializers.IntegerField()
    minutes_late = serializers.IntegerField()


class WaitSerializer(StrictSerializer):
    match = serializers.CharField(allow_null=True, help_text="Null for a team in open play's line.")
    who = serializers.CharField()
    reason = serializers.CharField()


class DeskSerializer(StrictSerializer):
    calls = CallSerializer(many=True)
    held = MatchSerializer(many=True)
    unconfirmed = MatchSerializer(many=True)
    no_shows = MatchSerializer(many=True, help_text="Their countdowns have run out.")
    playing = MatchSerializer(many=True, help_text="Longest at the table first.")
    under_review = MatchSerializer(many=True)
    left_over = MatchSerializer(many=True, help_text="Their nights ended without a result.")
    buy_back_offers = texts(help_text="The ids of entries whose offers are open.")
    waits = WaitSerializer(
        source="neighbours.waits", many=True, help_text="For players in the room's other events."
    )
    warnings = texts()
    forecast = ForecastSerializer(allow_null=True)


class DeskDetail(TournamentEndpoint):
    @reads("get_desk", DeskSerializer, public=False)
    def get(self, request: Request, id: str) -> Response:
        """What is holding the event up, and when it should finish."""
        self.require(Role.READER)
        desk = read_desk(Board(read_snapshot(self.tournament)))
        kinds = ("held", "unconfirmed", "no_shows", "playing", "under_review", "left_over")
        matches = {kind: list(map(MatchSerializer.write, getattr(desk, kind))) for kind in kinds}
        calls = [CallSerializer.write(call) for call, _ in desk.calls]
        return Response(
            DeskSerializer.write(
                desk, calls=calls, buy_back_offers=[each.entry for each in desk.offers], **matches
            )
        )
