"""Seasons and their tables."""

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from scorekeeper.web.api.base import Endpoint
from scorekeeper.web.api.fields import Choice, PublicUrl, name_field, texts
from scorekeeper.web.api.operations import lists, reads, writes
from scorekeeper.web.api.parsing import ResponseSerializer, StrictSerializer
from tournaments.engine.season_table import TIE_BREAKS
from tournaments.models import Season
from tournaments.running.api.serializers import count_field
from tournaments.seasons import services as seasons
from tournaments.seasons.queries.seasons import Standing, events_of, find_season, table_of


class NewSeasonSerializer(StrictSerializer):
    name = name_field()
    scoring = Choice(
        Season.Scoring.values,
        required=False,
        help_text="With game_points an entry earns what it scored, and `points` is not used.",
    )
    points = serializers.ListField(
        child=serializers.IntegerField(min_value=0, max_value=seasons.MAX_POINTS),
        min_length=1,
        max_length=seasons.MAX_PLACES,
        required=False,
        help_text="For first place, second place and so on.",
    )
    points_for_playing = serializers.IntegerField(
        min_value=0,
        max_value=seasons.MAX_POINTS,
        required=False,
        help_text="For every lower place.",
    )
    best = count_field(
        seasons.MAX_EVENTS,
        allow_null=True,
        help_text="How many of a player's results count. Null for all.",
    )
    tie_break = Choice(list(TIE_BREAKS), required=False)
    closed = serializers.BooleanField(
        required=False, help_text="Copies of its tournaments no longer join it."
    )
    tournaments = texts(
        max_length=seasons.MAX_EVENTS,
        required=False,
        help_text="The ids of all its tournaments.",
    )


class SeasonChangeSerializer(NewSeasonSerializer):
    name = name_field(required=False)


class SeasonSerializer(ResponseSerializer, NewSeasonSerializer):
    id = serializers.CharField()
    url = PublicUrl()


class SeasonResultSerializer(StrictSerializer):
    tournament = serializers.CharField()
    place = serializers.IntegerField()
    points = serializers.IntegerField()
    counted = serializers.BooleanField(help_text="False if it is not among the best.")


class SeasonStandingSerializer(StrictSerializer):
    rank = serializers.IntegerField()
    player = serializers.CharField(allow_null=True, help_text="Null for a team of unnamed players.")
    name = serializers.CharField()
    points = serializers.IntegerField()
    on_tie_break = serializers.BooleanField()
    why = serializers.CharField(help_text="One sentence on why it is above the next row.")
    results = SeasonResultSerializer(many=True)

    @staticmethod
    def derived(row: Standing) -> dict[str, object]:
        return {"results": [{"tournament": e.pk, **result._asdict()} for e, result in row.results]}


class SeasonCorrectionSerializer(StrictSerializer):
    tournament = serializers.CharField(source="tournament.pk")
    created_at = serializers.DateTimeField()
    summary = serializers.CharField()
    reason = serializers.CharField(allow_blank=True, help_text="For the club only.")


class SeasonEndpoint(Endpoint):
    def described(self, season: Season) -> dict[str, object]:
        events = events_of(self.actor, season).values_list("pk", flat=True)
        return SeasonSerializer.write(season, tournaments=list(events))


class Seasons(SeasonEndpoint):
    @lists("list_seasons", SeasonSerializer, public=False)
    def get(self, request: Request) -> Response:
        """The club's seasons, oldest first."""
        return self.page(self.club.seasons.order_by("created_at", "pk"), self.described)

    @writes("create_season", NewSeasonSerializer, {201: SeasonSerializer})
    def post(self, request: Request) -> Response:
        made = seasons.create_season(self.actor, self.club, **self.given)
        return self.created(self.described(made))


class SeasonDetail(SeasonEndpoint):
    @reads("get_season", SeasonSerializer)
    def get(self, request: Request, id: str) -> Response:
        return Response(self.described(find_season(id)))

    @writes("change_season", SeasonChangeSerializer, SeasonSerializer)
    def patch(self, request: Request, id: str) -> Response:
        return Response(self.described(seasons.change_season(self.actor, id, **self.given)))

    @writes("delete_season", None, {204: None})
    def delete(self, request: Request, id: str) -> Response:
        """Its tournaments stay."""
        seasons.delete_season(self.actor, id)
        return Response(status=204)


class SeasonStandings(Endpoint):
    @lists("list_season_standings", SeasonStandingSerializer)
    def get(self, request: Request, id: str) -> Response:
        """From its finished tournaments. Private ones count only with the club's token."""
        return self.page(table_of(self.actor, find_season(id)).rows)


class SeasonCorrections(Endpoint):
    @lists("list_season_corrections", SeasonCorrectionSerializer)
    def get(self, request: Request, id: str) -> Response:
        """Results that were changed after their tournament had finished, newest first."""
        return self.page(table_of(self.actor, find_season(id)).corrections)
