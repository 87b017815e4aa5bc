"""Seasons and their tables."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from scorekeeper.server.address import public_url
from scorekeeper.web.api.base import Endpoint
from scorekeeper.web.api.paging import PageQuery, page, page_of
from scorekeeper.web.api.parsing import Choice, ResponseSerializer, StrictSerializer, name_field
from tournaments.engine.season_table import TIE_BREAKS
from tournaments.models import Season
from tournaments.seasons import services as seasons
from tournaments.seasons.queries.seasons import (
    Correction,
    Standing,
    events_of,
    find_season,
    table_of,
)

SETTINGS = ("name", "points", "points_for_playing", "best", "tie_break", "closed")


class NewSeasonSerializer(StrictSerializer):
    name = name_field()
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
    best = serializers.IntegerField(
        min_value=1,
        max_value=seasons.MAX_EVENTS,
        allow_null=True,
        required=False,
        help_text="How many of a player's results count. Null for all.",
    )
    tie_break = Choice(list(TIE_BREAKS), required=False)
    closed = serializers.BooleanField(
        required=False, help_text="Copies of its tournaments no longer join it."
    )
    tournaments = serializers.ListField(
        child=serializers.CharField(),
        max_length=seasons.MAX_EVENTS,
        required=False,
        help_text="The ids of all its tournaments.",
    )


class SeasonChangeSerializer(NewSeasonSerializer):
    name = name_field(required=False)


class SeasonSerializer(ResponseSerializer, NewSeasonSerializer):
    id = serializers.CharField()
    url = serializers.URLField()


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


class SeasonCorrectionSerializer(StrictSerializer):
    tournament = serializers.CharField()
    created_at = serializers.DateTimeField()
    summary = serializers.CharField()
    reason = serializers.CharField(allow_blank=True, help_text="For the club only.")


class SeasonEndpoint(Endpoint):
    def described(self, season: Season) -> dict[str, object]:
        return {
            "id": season.pk,
            "url": public_url(season.get_absolute_url()),
            **{name: getattr(season, name) for name in SETTINGS},
            "tournaments": list(events_of(self.actor, season).values_list("pk", flat=True)),
        }


class Seasons(SeasonEndpoint):
    public = False

    @extend_schema(
        operation_id="list_seasons", parameters=[PageQuery], responses=page_of(SeasonSerializer)
    )
    def get(self, request: Request) -> Response:
        """The club's seasons, oldest first."""
        return page(request, self.club.seasons.order_by("created_at", "pk"), self.described)

    @extend_schema(
        operation_id="create_season", request=NewSeasonSerializer, responses={201: SeasonSerializer}
    )
    def post(self, request: Request) -> Response:
        club, given = self.club, NewSeasonSerializer.read(request.data)
        made = seasons.create_season(self.actor, club, **given)
        return Response(
            self.described(made), 201, headers={"Location": f"{request.path}{made.pk}/"}
        )


class SeasonDetail(SeasonEndpoint):
    @extend_schema(operation_id="get_season", responses=SeasonSerializer)
    def get(self, request: Request, id: str) -> Response:
        return Response(self.described(find_season(id)))

    @extend_schema(
        operation_id="change_season", request=SeasonChangeSerializer, responses=SeasonSerializer
    )
    def patch(self, request: Request, id: str) -> Response:
        given = SeasonChangeSerializer.read(request.data)
        return Response(self.described(seasons.change_season(self.actor, id, **given)))

    @extend_schema(operation_id="delete_season", responses={204: None})
    def delete(self, request: Request, id: str) -> Response:
        """Its tournaments stay."""
        seasons.delete_season(self.actor, id)
        return Response(status=204)


class SeasonStandings(Endpoint):
    @extend_schema(
        operation_id="list_season_standings",
        parameters=[PageQuery],
        responses=page_of(SeasonStandingSerializer),
    )
    def get(self, request: Request, id: str) -> Response:
        """From its finished tournaments. Private ones count only with the club's token."""
        return page(request, table_of(self.actor, find_season(id)).rows, _standing_json)


class SeasonCorrections(Endpoint):
    @extend_schema(
        operation_id="list_season_corrections",
        parameters=[PageQuery],
        responses=page_of(SeasonCorrectionSerializer),
    )
    def get(self, request: Request, id: str) -> Response:
        """Results that were changed after their tournament had finished, newest first."""
        return page(request, table_of(self.actor, find_season(id)).corrections, _correction_json)


def _standing_json(row: Standing) -> dict[str, object]:
    plain = ("rank", "player", "name", "points", "on_tie_break", "why")
    results = [{"tournament": event.pk, **result._asdict()} for event, result in row.results]
    return {**{name: getattr(row, name) for name in plain}, "results": results}


def _correction_json(correction: Correction) -> dict[str, object]:
    return {**correction._asdict(), "tournament": correction.tournament.pk}
