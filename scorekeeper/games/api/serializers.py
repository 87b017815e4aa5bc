"""The shapes of games. Rules and hands are checked by the engine; here they are only described."""

from typing import Any, get_args

from rest_framework import serializers

from rules.ending import doubts_about_start
from rules.game import score_game
from rules.sheet import EndedBy, LineKind
from scorekeeper.games.queries.games import Scored, clock
from scorekeeper.models import Call, Game
from scorekeeper.rulebook.api import RulesField
from scorekeeper.server.address import public_url
from scorekeeper.web.api.fields import (
    Choice,
    PublicUrl,
    TextOrNull,
    effects_field,
    name_field,
    numbers,
    reason_field,
    unchecked,
)
from scorekeeper.web.api.paging import PageQuery
from scorekeeper.web.api.parsing import Example, ResponseSerializer, StrictSerializer

STATUSES = ["playing", "finished"]


def _by_side(value: dict[str, Any]) -> dict[str, Any]:
    each_partner = {"type": "array", "items": value, "minItems": 1, "maxItems": 2}
    return {"type": "array", "items": {"anyOf": [value, each_partner]}}


_COUNT = {"type": "integer", "minimum": 0}
_BIDS = _by_side({"anyOf": [_COUNT, {"type": "string", "enum": ["nil", "blind_nil"]}]})
_TRICKS = _by_side(_COUNT)


class StartSerializer(StrictSerializer):
    scores = numbers(required=False)
    bags = numbers(required=False)


class RenegeSerializer(StrictSerializer):
    side = serializers.IntegerField()
    player = serializers.IntegerField(required=False)


class AdjustmentSerializer(StrictSerializer):
    side = serializers.IntegerField()
    points = serializers.IntegerField(required=False)
    tricks = serializers.IntegerField(required=False)
    reason = reason_field()


class HandSerializer(StrictSerializer):
    bids = unchecked(
        _BIDS, required=False, help_text="One value a side: the team's, or each partner's."
    )
    tricks = unchecked(_TRICKS, required=False, help_text="Absent while the hand is being played.")
    blind = numbers(required=False)
    reneges = RenegeSerializer(many=True, required=False)
    adjustments = AdjustmentSerializer(many=True, required=False)
    time_called = serializers.BooleanField(required=False)
    misdeal = serializers.BooleanField(required=False)
    override = serializers.BooleanField(required=False)


class ReasonSerializer(StrictSerializer):
    reason = reason_field()


class HandWriteSerializer(HandSerializer, ReasonSerializer):
    example = {"bids": [[4, "nil"], 7], "tricks": [[5, 0], 8]}


class ResultWriteSerializer(ReasonSerializer):
    scores = numbers(required=False)
    forfeit = serializers.IntegerField(required=False, help_text="The side that loses.")
    winner = serializers.IntegerField(
        required=False, help_text="Needed when scores are level, unless the rules allow a draw."
    )

    example = {"scores": [512, -40]}


class CallWriteSerializer(StrictSerializer):
    kind = Choice(["director", "dispute"], default="director")
    note = reason_field()


class CallSerializer(StrictSerializer):
    id = serializers.CharField()
    game = serializers.CharField(source="game_id")
    kind = serializers.ChoiceField(Call.Kind.values)
    note = serializers.CharField(allow_blank=True)
    sent = serializers.JSONField(allow_null=True, help_text="The hand or result that was refused.")
    created_at = serializers.DateTimeField()


class ScoreRequestSerializer(StrictSerializer):
    rules = RulesField(required=False, allow_null=True)
    start = unchecked(StartSerializer, required=False, allow_null=True)
    hands = unchecked(HandSerializer(many=True))

    example = {"rules": {"target": 300}, "hands": [{"bids": [7, 4], "tricks": [9, 4]}]}


class SideSerializer(StrictSerializer):
    name = name_field(required=False, allow_blank=True)
    players = serializers.ListField(
        child=name_field(allow_blank=True), required=False, max_length=4
    )


class NamedSideSerializer(ResponseSerializer, SideSerializer):
    pass


class RematchSerializer(StrictSerializer):
    swap_partners = serializers.BooleanField(default=False)
    join = serializers.BooleanField(
        default=False, help_text="If the game has a `rematch`, answer 200 with that, and its key."
    )


class GameChangeSerializer(ReasonSerializer):
    rules = RulesField(required=False, allow_null=True)
    sides = SideSerializer(many=True, required=False, max_length=8)  # type: ignore[call-arg]
    first_dealer = serializers.IntegerField(
        required=False, min_value=0, max_value=3, help_text="A seat, counted round the table."
    )

    example: Example = {"rules": {"target": 300}, "reason": "It is getting late"}


class NewGameSerializer(GameChangeSerializer):
    start = unchecked(StartSerializer, required=False, allow_null=True)
    reason = None  # type: ignore[assignment]

    example = {
        "rules": {"preset": "short"},
        "sides": [{"name": "Aces", "players": ["Ann", "Bo"]}, {"name": "Kings"}],
    }


class LineSerializer(StrictSerializer):
    kind = serializers.ChoiceField(get_args(LineKind))
    text = serializers.CharField()
    points = serializers.IntegerField()


class ScoredHandSerializer(HandSerializer):
    number = serializers.IntegerField()
    points = numbers()
    lines = serializers.ListField(child=LineSerializer(many=True), help_text="One list a side.")
    scores = numbers(help_text="Running totals after this hand.")
    bags = numbers()
    counted = serializers.BooleanField(help_text="False for a hand after the game's end.")


class WarningSerializer(StrictSerializer):
    hand = serializers.IntegerField(help_text="Its number, or 0 for the starting scores.")
    code = serializers.CharField()
    message = serializers.CharField()


class SheetSerializer(StrictSerializer):
    scores = numbers()
    bags = numbers()
    winner = serializers.IntegerField(allow_null=True)
    drawn = serializers.BooleanField(help_text="It has ended level, with no winner.")
    ended_by = serializers.ChoiceField(get_args(EndedBy), allow_null=True)
    hands = ScoredHandSerializer(many=True)
    warnings = WarningSerializer(many=True)

    example = score_game(hands=[{"bids": [7, 4], "tricks": [9, 4]}]).as_json()

    @classmethod
    def write(cls, sheet: Any, /, **given: Any) -> dict[str, Any]:
        """The sheet, with any doubt about the scores in `start` ahead of its other warnings."""
        shown: dict[str, Any] = sheet.as_json()
        doubts = doubts_about_start(sheet.rules, (given["start"] or {}).get("scores", ()))
        shown["warnings"][:0] = ({"hand": 0, "code": "start", "message": each} for each in doubts)
        return shown


class ClockSerializer(StrictSerializer):
    ends_at = serializers.DateTimeField(allow_null=True, help_text="Null while paused.")
    seconds_left = serializers.IntegerField(allow_null=True, help_text="Null while running.")


class GameSerializer(SheetSerializer):
    id = serializers.CharField()
    url = serializers.URLField()
    title = serializers.CharField(allow_blank=True, help_text="Its place in an event, if any.")
    status = serializers.ChoiceField(STATUSES)
    rules = RulesField()
    sides = NamedSideSerializer(many=True)
    start = StartSerializer()
    first_dealer = serializers.IntegerField()
    clock = ClockSerializer(allow_null=True)
    awaits_confirmation = serializers.BooleanField()
    to_confirm = numbers(
        allow_null=True, help_text="Under `opponents`, the sides that have yet to agree."
    )
    disputed = serializers.BooleanField(help_text="Its result is disputed, and the desk decides.")
    rematch = serializers.CharField(allow_null=True, help_text="The id of the game that followed.")
    closed_because = serializers.CharField(allow_null=True, help_text="Why it takes no more hands.")
    awaits_players = serializers.BooleanField(help_text="It is called, and has not begun.")
    no_show_at = serializers.DateTimeField(
        allow_null=True, help_text="When its countdown runs out. Null too while that is stopped."
    )
    announcement = serializers.CharField(allow_null=True, help_text="Its event's.")
    resumes_at = serializers.DateTimeField(
        allow_null=True, help_text="When its event's break ends."
    )
    effects = effects_field()

    @classmethod
    def write(cls, scored: Scored, /, **given: Any) -> dict[str, Any]:
        """The game, written without DRF's fields, since every save would pay for them."""
        game = scored.game
        return {
            "id": game.pk,
            "url": public_url(game.get_absolute_url()),
            "title": game.title,
            "status": game.status,
            **SheetSerializer.write(scored.sheet, start=game.start),
            "rules": scored.rules.as_json(),
            "sides": game.sides,
            "start": game.start,
            "first_dealer": game.first_dealer,
            "clock": clock(game),
            "awaits_confirmation": game.awaits_confirmation,
            "to_confirm": game.to_confirm,
            "disputed": game.disputed,
            "rematch": game.rematch_id,
            "closed_because": game.closed_because or None,
            "awaits_players": game.awaits_players,
            "no_show_at": game.no_show_at,
            "announcement": game.announcement or None,
            "resumes_at": game.resumes_at,
            **given,
        }


class CreatedGameSerializer(GameSerializer):
    key = serializers.CharField(help_text="A Bearer token that can score this game alone.")


class GameQuery(PageQuery):
    status = Choice(STATUSES, required=False)
    tournament = serializers.CharField(required=False, help_text="Only those of this tournament.")


class GameSummarySerializer(ResponseSerializer):
    # A game in a list: its cached totals, with nothing replayed.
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
