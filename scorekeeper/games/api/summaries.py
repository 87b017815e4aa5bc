"""A game in a list: its cached totals, with nothing replayed."""

from typing import get_args

from rest_framework import serializers

from rules.sheet import EndedBy
from scorekeeper.games.api.serializers import STATUSES, NamedSideSerializer
from scorekeeper.models import Game
from scorekeeper.web.api.paging import PageQuery
from scorekeeper.web.api.parsing import Choice, PublicUrl, ResponseSerializer, TextOrNull, numbers


class GameQuery(PageQuery):
    status = Choice(STATUSES, required=False)
    tournament = serializers.CharField(required=False, help_text="Only those of this tournament.")


class GameSummarySerializer(ResponseSerializer):
    id = serializers.CharField()
    url = PublicUrl()
    title = serializers.CharField(allow_blank=True)
    tournament = TextOrNull(source="parent")
    status = serializers.ChoiceField(STATUSES)
    sides = NamedSideSerializer(many=True)
    scores = numbers()
    winner = serializers.IntegerField(allow_null=True)
    drawn = serializers.BooleanField(help_text="It has ended level, with no winner.")
    ended_by = serializers.ChoiceField(get_args(EndedBy), allow_null=True)
    hands_played = serializers.IntegerField()
    created_at = serializers.DateTimeField()
    finished_at = serializers.DateTimeField(allow_null=True)

    @staticmethod
    def derived(game: Game) -> dict[str, object]:
        return {"ended_by": game.ended_by or None}
