"""The shapes of a tournament and its stages."""

from functools import cache
from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from scorekeeper.rulebook.api import RulesField
from scorekeeper.server.address import public_url
from scorekeeper.web.api.fields import (
    Choice,
    PublicUrl,
    TextOrNull,
    Unchecked,
    effects_field,
    name_field,
    optional_text,
    texts,
)
from scorekeeper.web.api.parsing import Example, ResponseSerializer, StrictSerializer
from tournaments.engine.formats.base import MAX_ENTRIES
from tournaments.engine.formats.options import Between, OneOf, Option
from tournaments.engine.formats.registry import FORMATS
from tournaments.engine.standings import TIE_BREAKS, default_order
from tournaments.models import Stage, Tournament
from tournaments.models.breaks import MAX_BREAKS
from tournaments.models.tournaments import (
    MAX_DESCRIPTION,
    MAX_NO_SHOW_MINUTES,
    MAX_TERMS,
    MAX_VENUE,
)
from tournaments.running.api.breaks import BreakSerializer, PlannedBreakSerializer
from tournaments.running.api.money_settings import MoneySettingsSerializer
from tournaments.running.queries.stage_specs import (
    MAX_BEST_OF,
    MAX_STAGES,
    TOO_MANY_STAGES,
    stage_spec,
)


def external_id_field() -> serializers.CharField:
    return optional_text(200, "Your own key for it.")


def count_field(most: int = MAX_ENTRIES, **options: Any) -> serializers.IntegerField:
    return serializers.IntegerField(min_value=1, max_value=most, required=False, **options)


@extend_schema_field(
    {"oneOf": [{"type": "array", "items": {"type": "integer"}}, {"type": "string"}]}
)
class PartsOrWord(Unchecked):
    """An option that is a list of numbers, or one word in its place."""

    def __init__(self, name: str, **common: Any) -> None:
        super().__init__(**common)
        self.name, self.option = name, _options()[name]

    def to_internal_value(self, data: Any) -> Any:
        if self.option.instead and isinstance(data, str):
            return Choice(self.option.instead[:1]).run_validation(data)
        return _option_field(self.name, self.option._replace(instead=None)).run_validation(data)


def _options() -> dict[str, Option]:
    return {name: each for kind in FORMATS.values() for name, each in kind.options().items()}


@cache
def _shape(name: str) -> type[StrictSerializer]:
    """An option that has named parts. The schema needs one class a name."""
    parts = _options()[name].parts.items()
    keys = {key: _option_field(key, each, default=each.default) for key, each in parts}
    return type(name.title().replace("_", ""), (StrictSerializer,), keys)


def _option_field(name: str, option: Option, **common: Any) -> Any:
    common |= {"required": False, "help_text": option.label, "allow_null": option.default is None}
    if option.instead:
        either = f"{option.label}, or `{option.instead[0]}`"
        return PartsOrWord(name, **common | {"help_text": either})
    match option.takes:
        case Between():
            return serializers.IntegerField(**common)
        case OneOf(words):
            return Choice(list(words), **common)
        case list(parts):
            common |= {"min_length": len(parts), "max_length": len(parts)}
            return serializers.ListField(child=_option_field(name, parts[0]), **common)
        case dict():
            return _shape(name)(**common)
    plain: dict[str, Any] = {
        "tick": serializers.BooleanField,
        "time": serializers.DateTimeField,
        "local_time": serializers.CharField,
        "dates": texts,
    }
    return plain[option.takes](**common)


class StageChangeSerializer(StrictSerializer):
    needs_format = False

    best_of = count_field(MAX_BEST_OF)
    aggregate = count_field(
        MAX_BEST_OF, allow_null=True, help_text="This many games, won by the larger sum of points."
    )
    take = count_field(allow_null=True, help_text="The top N of the stage before.")
    rules = RulesField(required=False, allow_null=True)
    final_rules = RulesField(required=False, allow_null=True)
    losers_rules = RulesField(required=False, allow_null=True)
    tie_breaks = serializers.ListField(
        child=Choice(list(TIE_BREAKS)), required=False, max_length=len(TIE_BREAKS)
    )
    review = serializers.BooleanField(required=False, help_text="Rounds wait to be published.")

    def get_fields(self) -> dict[str, Any]:
        """Every format's options too. The service refuses those of another format."""
        own = {"format": Choice(list(FORMATS), required=self.needs_format), **super().get_fields()}
        return own | {name: _option_field(name, option) for name, option in _options().items()}


class NewStageSerializer(StageChangeSerializer):
    needs_format = True


class StageSerializer(NewStageSerializer):
    number = serializers.IntegerField()
    status = serializers.ChoiceField(["waiting", "running", "finished"])

    @classmethod
    def write(cls, stage: Stage, /, **given: Any) -> dict[str, Any]:
        """Its settings, with only its own format's options."""
        status = "finished" if stage.complete else "running" if stage.begun else "waiting"
        usual = default_order(stage.kind.usual_order, stage.tournament.ranking_version)
        spec = {**stage_spec(stage), "tie_breaks": stage.tie_breaks or usual}
        return {"number": stage.number, "status": status, **spec}


def _stages_field(**options: Any) -> NewStageSerializer:
    """Counted before any is read, since reading all that a request can hold takes seconds."""
    options |= {"max_length": MAX_STAGES, "error_messages": {"max_length": TOO_MANY_STAGES}}
    return NewStageSerializer(many=True, **options)


class TournamentChangeSerializer(MoneySettingsSerializer):
    name = name_field(required=False)
    stages = _stages_field(required=False)
    rules = RulesField(required=False, allow_null=True)
    tables = count_field(allow_null=True, help_text="Null for as many as are needed.")
    room = serializers.CharField(
        source="room_id", required=False, allow_null=True, help_text="It shares that room's tables."
    )
    private = serializers.BooleanField(required=False)
    results_by = Choice(Tournament.ResultsBy.values, required=False)
    check_in = serializers.BooleanField(
        required=False, help_text="Entries must check in to be drawn."
    )
    sign_up = serializers.BooleanField(required=False, help_text="Open the sign-up link.")
    public_sign_up = serializers.BooleanField(
        required=False, help_text="While sign-up is open, the event's page offers it to anybody."
    )
    sign_up_cap = count_field(allow_null=True, help_text="Places. A single takes half of one.")
    sign_up_opens_at = serializers.DateTimeField(
        required=False, allow_null=True, help_text="Until then, sign-up takes nobody."
    )
    sign_up_closes_at = serializers.DateTimeField(required=False, allow_null=True)
    waitlist = serializers.BooleanField(required=False, help_text="Those past the cap wait.")
    terms = optional_text(MAX_TERMS, "Whoever signs up must accept them.")
    venue = optional_text(MAX_VENUE, "Where it is held.")
    description = optional_text(MAX_DESCRIPTION, "Plain text, for the event's page.")
    starts_at = serializers.DateTimeField(required=False, allow_null=True)
    closes_at = serializers.DateTimeField(required=False, allow_null=True)
    no_show_minutes = count_field(
        MAX_NO_SHOW_MINUTES, allow_null=True, help_text="From a call until a forfeit is offered."
    )
    breaks = PlannedBreakSerializer(many=True, required=False, max_length=MAX_BREAKS)  # type: ignore[call-arg]
    external_id = external_id_field()

    example: Example = {"tables": 8, "sign_up": True}


class NewTournamentSerializer(TournamentChangeSerializer):
    name = name_field()
    stages = _stages_field()

    example: Example = {
        "name": "Friday night Spades",
        "stages": [{"format": "swiss", "rounds": 4}, {"format": "single_elimination", "take": 4}],
        "rules": {"preset": "tournament"},
        "tables": 6,
    }


class TournamentSerializer(ResponseSerializer, NewTournamentSerializer):
    sometimes = ("sign_up_url", "sign_up_key", "effects")

    id = serializers.CharField()
    url = PublicUrl()
    club = serializers.CharField(source="club_id")
    status = serializers.ChoiceField(Tournament.Status.values)
    settled = serializers.BooleanField(help_text="False until draws and table calls are stored.")
    stages = StageSerializer(many=True)
    seed = serializers.IntegerField(help_text="Every random draw comes from this.")
    seeded_by = serializers.ChoiceField(Tournament.SeededBy.values)
    closed_tables = texts(source="hall.closed_tables")
    paused = serializers.BooleanField()
    on_break = BreakSerializer(allow_null=True, help_text="The break that is being taken.")
    announcement = TextOrNull()
    started_at = serializers.DateTimeField(allow_null=True)
    finished_at = serializers.DateTimeField(allow_null=True)
    sign_up_url = serializers.URLField(required=False, help_text="Shown to the club only.")
    sign_up_key = serializers.CharField(required=False, help_text="The token for `sign-up/`.")
    effects = effects_field()

    @classmethod
    def write(cls, event: Tournament, /, for_club: bool = False, **given: Any) -> dict[str, Any]:
        if for_club and (key := event.sign_up_key):
            given |= {"sign_up_url": public_url(event.sign_up_path), "sign_up_key": key}
        given["tables"] = event.hall.tables
        stages = list(map(StageSerializer.write, event.stages.all()))
        return super().write(event, stages=stages, sign_up=bool(event.sign_up_key), **given)
