"""A game in a list: its cached totals, with nothing replayed."""

from typing import get_args

from rest_framework import serializers

from rules.sheet import EndedBy
from scorekeeper.games.api.serializers import STATUSES, NamedSideSerializer, numbers
from scorekeeper.models import Game
from scorekeeper.server.address import public_url
from scorekeeper.web.api.paging import PageQuery
from scorekeeper.web.api.parsing import Choice, ResponseSerializer


class GameQuery(PageQuery):
    status = Choice(STATUSES, required=False)
    tournament = serializers.CharField(required=False, help_text="Only those of this tournament.")


class GameSummarySerializer(ResponseSerializer):
    id = serializers.CharField()
    url = serializers.URLField()
    title = serializers.CharField(allow_blank=True)
    tournament = serializers.CharField(allow_null=True)
    status = serializers.ChoiceField(STATUSES)
    sides = NamedSideSerializer(many=True)
    scores = numbers()
    winner = serializers.IntegerField(allow_null=True)
    drawn = serializers.BooleanField(help_text="It has ended level, with no winner.")
    ended_by = serializers.ChoiceField(get_args(EndedBy), allow_null=True)
    hands_played = serializers.IntegerField()
    created_at = serializers.DateTimeField()
    finished_at = serializers.DateTimeField(allow_null=True)


def summary_json(game: Game) -> dict[str, object]:
    plain = "id title sides scores winner drawn hands_played created_at finished_at"
    return {
        **{name: getattr(game, name) for name in plain.split()},
        "url": public_url(game.get_absolute_url()),
        "tournament": game.parent or None,
        "status": "finished" if game.finished else "playing",
        "ended_by": game.ended_by or None,
    }
