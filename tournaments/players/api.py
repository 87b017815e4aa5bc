"""Players and their statistics."""

from django.urls import reverse
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from scorekeeper.models import Player
from scorekeeper.server.address import public_url
from scorekeeper.web.api.base import Endpoint
from scorekeeper.web.api.paging import PageQuery, page, page_of
from scorekeeper.web.api.parsing import StrictSerializer, name_field
from tournaments.players.queries.players import Listed, find_player, list_players
from tournaments.players.queries.profiles import profile_of
from tournaments.players.services import players


class PlayerSerializer(StrictSerializer):
    id = serializers.CharField()
    name = serializers.CharField()
    url = serializers.URLField()
    games = serializers.IntegerField()
    wins = serializers.IntegerField()
    losses = serializers.IntegerField()
    rating = serializers.FloatField(allow_null=True, help_text="Null before the first game.")
    provisional = serializers.BooleanField(help_text="The rating rests on fewer than 10 games.")


class FigureSerializer(StrictSerializer):
    value = serializers.FloatField(allow_null=True, help_text="`total` divided by `out_of`.")
    total = serializers.IntegerField()
    out_of = serializers.IntegerField()
    games = serializers.IntegerField(help_text="How many games it rests on.")


class MeetingSerializer(StrictSerializer):
    player = serializers.CharField()
    name = serializers.CharField()
    games = serializers.IntegerField()
    wins = serializers.IntegerField(help_text="Of the player who was asked for.")
    losses = serializers.IntegerField()


class TrendPointSerializer(StrictSerializer):
    tournament = serializers.CharField()
    name = serializers.CharField()
    date = serializers.DateTimeField()
    games = serializers.IntegerField()
    wins = serializers.IntegerField()
    rating = serializers.FloatField()
    bid_accuracy = serializers.FloatField(allow_null=True)
    bags_a_hand = serializers.FloatField(allow_null=True)


class RecentGameSerializer(StrictSerializer):
    game = serializers.CharField()
    finished_at = serializers.DateTimeField(allow_null=True)
    won = serializers.BooleanField()
    against = serializers.CharField()
    scores = serializers.ListField(child=serializers.IntegerField(), help_text="Their own first.")


class ProfileSerializer(PlayerSerializer):
    uncertainty = serializers.FloatField(allow_null=True, help_text="The rating's deviation.")
    bid_accuracy = FigureSerializer()
    tricks_off_a_bid = FigureSerializer()
    sets = FigureSerializer()
    bags_a_hand = FigureSerializer()
    nil_success = FigureSerializer()
    blind_nil_success = FigureSerializer()
    partners = MeetingSerializer(many=True, help_text="Best first.")
    opponents = MeetingSerializer(many=True, help_text="Most met first.")
    trend = TrendPointSerializer(many=True, help_text="The latest 30 tournaments, oldest first.")
    recent = RecentGameSerializer(many=True, help_text="The latest 10 games, newest first.")
    up_to_date = serializers.BooleanField(help_text="False until a job has read the latest write.")


class PlayerQuery(PageQuery):
    search = name_field(
        required=False, allow_blank=True, help_text="Part of a present or former name."
    )


class RenamingSerializer(StrictSerializer):
    name = name_field()


class MergingSerializer(StrictSerializer):
    duplicate = serializers.CharField(help_text="The id of the record that goes.")


def player_json(row: Listed) -> dict[str, object]:
    return {
        "id": row.player.pk,
        "name": row.player.name,
        "url": public_url(reverse("player", args=[row.player.pk])),
        **{n: getattr(row, n) for n in ("games", "wins", "losses", "rating", "provisional")},
    }


class PlayerEndpoint(Endpoint):
    def answer(self, player: Player) -> Response:
        profile = profile_of(self.actor, player)
        return Response(
            {
                **player_json(profile.listed),
                "uncertainty": profile.uncertainty,
                **{name: figure._asdict() for name, figure in profile.figures.items()},
                "partners": MeetingSerializer(profile.partners, many=True).data,
                "opponents": MeetingSerializer(profile.opponents, many=True).data,
                "trend": [point._asdict() for point in profile.trend],
                "recent": [game._asdict() for game in profile.recent],
                "up_to_date": profile.up_to_date,
            }
        )


class Players(Endpoint):
    public = False

    @extend_schema(
        operation_id="list_players", parameters=[PlayerQuery], responses=page_of(PlayerSerializer)
    )
    def get(self, request: Request) -> Response:
        """The club's players, best rating first."""
        found = list_players(self.actor, self.club.pk, **PlayerQuery.filters(request))
        return page(request, found, player_json)


class PlayerDetail(PlayerEndpoint):
    @extend_schema(operation_id="get_player", responses=ProfileSerializer)
    def get(self, request: Request, id: str) -> Response:
        """Private tournaments count only with the club's token. A merged id still works."""
        return self.answer(find_player(self.actor, id))

    @extend_schema(
        operation_id="rename_player", request=RenamingSerializer, responses=ProfileSerializer
    )
    def patch(self, request: Request, id: str) -> Response:
        given = RenamingSerializer.read(request.data)
        return self.answer(players.rename_player(self.actor, id, given["name"]))


class Merge(PlayerEndpoint):
    @extend_schema(
        operation_id="merge_players", request=MergingSerializer, responses=ProfileSerializer
    )
    def post(self, request: Request, id: str) -> Response:
        """Take over a duplicate's entries and games. There is no undo."""
        duplicate = MergingSerializer.read(request.data)["duplicate"]
        return self.answer(players.merge_players(self.actor, id, duplicate))


class Anonymise(PlayerEndpoint):
    @extend_schema(operation_id="anonymise_player", request=None, responses=ProfileSerializer)
    def post(self, request: Request, id: str) -> Response:
        """Erase their name and contact details, and keep their results. There is no undo."""
        return self.answer(players.anonymise_player(self.actor, id))
