"""Players and their statistics."""

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from scorekeeper.models import Player
from scorekeeper.web.api.base import Endpoint
from scorekeeper.web.api.fields import PublicUrl, name_field, numbers
from scorekeeper.web.api.operations import lists, reads, writes
from scorekeeper.web.api.paging import PageQuery
from scorekeeper.web.api.parsing import StrictSerializer
from tournaments.players.queries.players import find_player, list_players
from tournaments.players.queries.profiles import profile_of
from tournaments.players.services import players


class PlayerSerializer(StrictSerializer):
    id = serializers.CharField(source="player.pk")
    name = serializers.CharField(source="player.name")
    url = PublicUrl(source="player")
    games = serializers.IntegerField()
    wins = serializers.IntegerField()
    losses = serializers.IntegerField()
    draws = serializers.IntegerField()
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
    draws = serializers.IntegerField()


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
    drawn = serializers.BooleanField()
    against = serializers.CharField()
    scores = numbers(help_text="Their own first.")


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


class PlayerEndpoint(Endpoint):
    def answer(self, player: Player) -> Response:
        profile = profile_of(self.actor, player)
        figures = {name: FigureSerializer.write(each) for name, each in profile.figures.items()}
        listed = PlayerSerializer.write(profile.listed)
        return Response(ProfileSerializer.write(profile, **listed, **figures))


class Players(Endpoint):
    @lists("list_players", PlayerSerializer, PlayerQuery, public=False)
    def get(self, request: Request) -> Response:
        """The club's players, best rating first."""
        found = list_players(self.actor, self.club.pk, **self.filters)
        return self.page(found)


class PlayerDetail(PlayerEndpoint):
    @reads("get_player", ProfileSerializer)
    def get(self, request: Request, id: str) -> Response:
        """Private tournaments count only with the club's token. A merged id still works."""
        return self.answer(find_player(self.actor, id))

    @writes("rename_player", RenamingSerializer, ProfileSerializer)
    def patch(self, request: Request, id: str) -> Response:
        return self.answer(players.rename_player(self.actor, id, self.given["name"]))


class Merge(PlayerEndpoint):
    @writes("merge_players", MergingSerializer, ProfileSerializer)
    def post(self, request: Request, id: str) -> Response:
        """Take over a duplicate's entries and games. There is no undo."""
        return self.answer(players.merge_players(self.actor, id, self.given["duplicate"]))


class Anonymise(PlayerEndpoint):
    @writes("anonymise_player", None, ProfileSerializer)
    def post(self, request: Request, id: str) -> Response:
        """Erase their name and contact details, and keep their results. There is no undo."""
        return self.answer(players.anonymise_player(self.actor, id))
