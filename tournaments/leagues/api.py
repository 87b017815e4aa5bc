"""A league's nights. One match is moved or called under `matches/`."""

from datetime import datetime

from django.utils import timezone
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from scorekeeper.games.api.serializers import ReasonSerializer
from scorekeeper.web.api.fields import effects_field, texts
from scorekeeper.web.api.operations import lists, writes
from scorekeeper.web.api.paging import PageQuery
from scorekeeper.web.api.parsing import StrictSerializer
from tournaments.leagues import services
from tournaments.leagues.queries.fixtures import read_day
from tournaments.live.queries.board import Board
from tournaments.models.tournaments import MAX_VENUE, OUT_OF_REACH, YEARS
from tournaments.running.api.base import TournamentEndpoint
from tournaments.running.api.serializers import TournamentSerializer
from tournaments.running.queries.nights import Night
from tournaments.running.queries.snapshot import read_snapshot

LOCAL = "Without an offset, it is in the club's time zone."


class LocalTimeField(serializers.DateTimeField):
    def enforce_timezone(self, value: datetime) -> datetime:
        """DRF overflows on a time with no offset in the calendar's first or last hours."""
        if value.year not in YEARS:
            raise serializers.ValidationError(OUT_OF_REACH)
        return super().enforce_timezone(value)


class LeagueNightSerializer(StrictSerializer):
    date = serializers.DateField(source="day", help_text="In the club's time zone.")
    starts_at = serializers.DateTimeField()
    matches = texts()
    undrawn = texts(help_text="The names of its rounds that are not drawn yet.")
    off = texts(help_text="The ids of the entries that have the night off.")

    @staticmethod
    def derived(night: Night) -> dict[str, object]:
        return {
            "matches": [card.id for card in night.cards],
            "undrawn": [each.name for each in night.undrawn],
            "off": [entry for entry, _ in night.off],
        }


class MatchChangeSerializer(ReasonSerializer):
    scheduled_at = LocalTimeField(
        required=False, allow_null=True, help_text=f"{LOCAL} Null puts it back on its own night."
    )
    venue = serializers.CharField(
        max_length=MAX_VENUE, required=False, allow_blank=True, allow_null=True
    )

    example = {"scheduled_at": "2027-03-09T19:30:00-05:00", "venue": "The annex"}


class NightChangeSerializer(ReasonSerializer):
    scheduled_at = LocalTimeField(help_text=LOCAL)

    example = {"scheduled_at": "2027-03-12T19:00:00-05:00", "reason": "The hall is closed"}


class MovedNightSerializer(StrictSerializer):
    warnings = texts()
    effects = effects_field()


class Nights(TournamentEndpoint):
    @lists("list_nights", LeagueNightSerializer, PageQuery, tags=["matches"])
    def get(self, request: Request, id: str) -> Response:
        """The days that have a dated match or round, in order."""
        return self.page(Board(read_snapshot(self.tournament)).nights)


class NightDetail(TournamentEndpoint):
    @writes(
        "move_night", NightChangeSerializer, MovedNightSerializer, dry_run=True, tags=["matches"]
    )
    def patch(self, request: Request, id: str, day: str) -> Response:
        """Move all that is still to be played on that date. Other nights stay as they are."""
        with timezone.override(self.tournament.club.zone):
            given = self.given
        return Response({"warnings": services.move_night(self.actor, id, read_day(day), **given)})


class CallNight(TournamentEndpoint):
    @writes("call_night", ReasonSerializer, TournamentSerializer, dry_run=True, tags=["matches"])
    def post(self, request: Request, id: str, day: str) -> Response:
        """Play that date's matches now."""
        services.call_night(self.actor, id, read_day(day), self.reason)
        return self.answer()
