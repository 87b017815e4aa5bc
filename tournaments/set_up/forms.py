"""A tournament's settings, the formats on offer for it, and one stage in detail."""

from datetime import UTC, date, datetime, timedelta
from typing import Any, NamedTuple

from django import forms
from django.utils import timezone

from rules.options import Rules
from rules.values import MAX_POINTS
from scorekeeper.rulebook.labels import LABELS
from scorekeeper.web.forms import count_field, name_field
from tournaments.engine.estimates.offers import Offer, offers
from tournaments.engine.formats.base import MAX_ENTRIES, Format
from tournaments.engine.formats.league import SCHEDULE, League
from tournaments.engine.formats.options import Between, OneOf, Option
from tournaments.engine.formats.registry import FORMATS
from tournaments.engine.standings import TIE_BREAKS
from tournaments.models import Stage, Tournament
from tournaments.models.tournaments import MAX_NO_SHOW_MINUTES, OUT_OF_REACH, YEARS

TIE_BREAK_SLOTS = 5
# Empty fields for dates to skip, after those that are filled in.
SPARE_SKIPS = 4
# The rules that most often differ from stage to stage. The API can override any.
STAGE_RULES = ("target", "time_limit_minutes", "max_hands", "level_game")
# For each of a stage's sets of overrides, how its fields' names begin, and the rules that have one.
OVERRIDES = {
    "rules": ("", STAGE_RULES),
    "final_rules": ("final_", ("target",)),
    "losers_rules": ("losers_", ("target", "time_limit_minutes", "blind_nil")),
}


def _in_reach(moment: datetime) -> None:
    if moment.year not in YEARS:
        raise forms.ValidationError(OUT_OF_REACH)


def moment_field(label: str, help_text: str = "") -> forms.DateTimeField:
    widget = forms.DateTimeInput({"type": "datetime-local"}, "%Y-%m-%dT%H:%M")
    return forms.DateTimeField(
        label=label, required=False, widget=widget, validators=[_in_reach], help_text=help_text
    )


class SettingsForm(forms.Form):
    name = name_field("Name")
    tables = count_field("Tables", MAX_ENTRIES, blank="As needed")
    starts_at = moment_field("Starts")
    closes_at = moment_field("Must finish by")
    results_by = forms.ChoiceField(label="Who enters results", choices=Tournament.ResultsBy.choices)
    no_show_minutes = count_field(
        "Minutes to reach a table, once called", MAX_NO_SHOW_MINUTES, blank="No countdown"
    )
    check_in = forms.BooleanField(label="Entries must check in", required=False)
    private = forms.BooleanField(label="Only the club’s organizers can watch", required=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self.initial.get("room_id"):
            del self.fields["tables"]


class Choice(NamedTuple):
    offer: Offer
    finish: datetime | None


class NewTournamentForm(forms.Form):
    name = name_field("Name", "Friday night Spades")
    individuals = forms.ChoiceField(
        label="Who enters",
        choices=[("", "Teams"), ("yes", "Single players, with changing partners")],
        required=False,
    )
    count = count_field("About how many", MAX_ENTRIES, 2, initial=12)
    tables = count_field("Tables", MAX_ENTRIES, blank="As needed")
    starts_at = moment_field("Starts")
    closes_at = moment_field("Must finish by")
    offer = forms.CharField(required=False)

    def choices(self, rules: Rules) -> list[Choice]:
        """From whatever has been typed well so far."""
        self.is_valid()
        typed = getattr(self, "cleaned_data", {})
        start = typed.get("starts_at") or timezone.now()
        close = typed.get("closes_at")
        minutes = int((close - start).total_seconds() // 60) if close and close > start else None
        timed = typed.get("starts_at") or close
        count, individuals = typed.get("count") or 12, bool(typed.get("individuals"))
        return [
            Choice(offer, start + timedelta(minutes=offer.estimate.minutes) if timed else None)
            for offer in offers(count, typed.get("tables"), minutes, rules, individuals)
        ]

    def chosen(self, rules: Rules) -> tuple[list[dict[str, Any]], dict[str, int]] | None:
        """The stages that were picked, and any shortening of the games that came with them."""
        title, _, shortened = self.cleaned_data["offer"].partition("|")
        for offer, _ in self.choices(rules):
            if offer.title == title:
                stages = [stage.as_json() for stage in offer.stages]
                return stages, (offer.remedy or {}) if shortened else {}
        self.add_error(None, "Choose a format.")
        return None


class FormatFields(NamedTuple):
    kind: Format
    usual: list[forms.BoundField]
    rare: list[forms.BoundField]
    # Whether the rare ones are in view when the page opens.
    unfolded: bool = False


class LeagueFields:
    """A league's part of a form, which serves every format that can be one."""

    NAMES = ("first", "every_days", "rounds_each", "postpone_within_days", "next_stage_at")

    def __init__(self, form: forms.Form, stage: Stage) -> None:
        self.form, self.was_one = form, bool(stage.schedule)
        options, schedule = League.options(), stage.schedule or {}
        stored = {
            **schedule,
            "first": schedule.get("first") and datetime.fromisoformat(schedule["first"]),
            "postpone_within_days": stage.options.get("postpone_within_days"),
            "next_stage_at": stage.next_stage_at,
        }
        form.fields["first"] = moment_field("First night")
        for name in self.NAMES[1:]:
            form.fields[name] = _option_field((SCHEDULE | options)[name])
        days = [*map(date.fromisoformat, stored.pop("skip", ())), *[None] * SPARE_SKIPS]
        self.skips = [f"skip_{at}" for at in range(len(days))]
        for name in self.skips:
            widget = forms.DateInput({"type": "date"}, "%Y-%m-%d")
            form.fields[name] = forms.DateField(label="No play on", required=False, widget=widget)
        for name, value in (stored | dict(zip(self.skips, days, strict=True))).items():
            form.fields[name].initial = value

    @property
    def skip_fields(self) -> list[forms.BoundField]:
        return [self.form[name] for name in self.skips]

    @property
    def unfolded(self) -> bool:
        return any(self.form[name].value() for name in (*self.NAMES, *self.skips))

    @property
    def spec(self) -> dict[str, Any]:
        """Emptying the first night ends a league, whatever else is still filled in."""
        typed = self.form.cleaned_data
        if not typed["first"] and (self.was_one or not self.unfolded):
            return {"schedule": None, "postpone_within_days": None, "next_stage_at": None}
        schedule = {name: typed[name] for name in SCHEDULE if typed.get(name)}
        return {
            "schedule": schedule | {"skip": [typed[name] for name in self.skips if typed[name]]},
            "postpone_within_days": typed["postpone_within_days"],
            "next_stage_at": typed["next_stage_at"] and typed["next_stage_at"].astimezone(UTC),
        }


class StageForm(forms.Form):
    format = forms.ChoiceField(choices=lambda: [(n, kind.label) for n, kind in FORMATS.items()])
    take = count_field("Entries that go through to it", MAX_ENTRIES, blank="All")
    best_of = forms.ChoiceField(
        label="A match is",
        choices=[
            (1, "One game"),
            *((n, f"The best of {n}") for n in range(3, 16, 2)),
            *((f"total {n}", f"The total points of {n} games") for n in range(2, 16)),
        ],
    )
    review = forms.BooleanField(label="I check each round before it is called", required=False)
    target = count_field("Play to", MAX_POINTS, blank="As the event")
    time_limit_minutes = count_field("Minutes a game", 24 * 60, blank="As the event")
    max_hands = count_field("Most hands a game", 100, blank="As the event")
    level_game = forms.TypedChoiceField(
        label=LABELS["level_game"].text,
        choices={"": "As the event", **LABELS["level_game"].choices},
        empty_value=None,
        required=False,
    )
    final_target = count_field("The final plays to", MAX_POINTS, blank="As the rest")
    losers_target = count_field("The losers’ bracket plays to", MAX_POINTS, blank="As the rest")
    losers_time_limit_minutes = count_field("Minutes a game there", 24 * 60, blank="As the rest")
    losers_blind_nil = count_field("Blind nil there is worth", MAX_POINTS, blank="As the rest")

    def __init__(self, data: Any, stage: Stage) -> None:
        self.stage = stage
        shown = {name: getattr(stage, name) for name in ("format", "take", "best_of", "review")}
        shown |= {"best_of": f"total {stage.aggregate}"} if stage.aggregate else {}
        for part, (prefix, names) in OVERRIDES.items():
            shown |= {prefix + name: _overrides(stage, part).get(name) for name in names}
        shown |= {f"tie_break_{at}": name for at, name in enumerate(stage.tie_breaks)}
        super().__init__(data, initial=shown)
        for name in ("format", "take", "best_of"):
            self.fields[name].disabled = stage.begun
        self.by_format = list(map(self._add_options, FORMATS.values()))
        self.league = LeagueFields(self, stage)
        choices = [
            (name, each.label.capitalize())
            for name, each in TIE_BREAKS.items()
            if name != "progress"
        ]
        for at in range(TIE_BREAK_SLOTS):
            label = "Then by" if at else "Rank by"
            first = ("", "Nothing more" if at else "The format’s usual order")
            self.fields[f"tie_break_{at}"] = forms.ChoiceField(
                label=label, choices=[first, *choices], required=False
            )

    def _add_options(self, kind: type[Format]) -> FormatFields:
        added = FormatFields(kind(), [], [])
        stored = self.stage.options if kind.name == self.stage.format else {}
        for name, option in _own_options(kind).items():
            leaves = option.leaves(f"{kind.name}_{name}", stored.get(name, option.default))
            for key, (part, value) in leaves.items():
                self.fields[key] = field = _option_field(part)
                is_time = value and part.takes == "time"
                field.initial = datetime.fromisoformat(value) if is_time else value
                field.disabled = self.stage.begun and not option.in_play
                (added.rare if option.rare else added.usual).append(self[key])
        unusual = any(
            stored.get(name, o.default) != o.default for name, o in kind.options().items() if o.rare
        )
        return added._replace(unfolded=unusual or self.is_bound)

    @property
    def has_draws(self) -> bool:
        """Whether the stage may need its own way of settling a level game."""
        of_the_event = self.stage.tournament.rules.get("level_game")
        return of_the_event == "draw" or self.initial["level_game"] is not None

    def clean(self) -> None:
        typed = self.cleaned_data
        kind = FORMATS.get(typed.get("format", ""))
        for name, option in _own_options(kind).items() if kind else ():
            *parts, tick = option.leaves(f"{typed['format']}_{name}", None)
            if option.instead and typed[tick] and any(typed.get(key) is not None for key in parts):
                self.add_error(None, f"{option.label}: type the points or tick the box, not both.")

    def tie_breaks(self) -> list[forms.BoundField]:
        return [self[f"tie_break_{at}"] for at in range(TIE_BREAK_SLOTS)]

    @property
    def spec(self) -> dict[str, Any]:
        typed, kind = self.cleaned_data, FORMATS[self.cleaned_data["format"]]
        ranked_by = dict.fromkeys(filter(None, (typed[field.name] for field in self.tie_breaks())))
        total, _, games = str(typed["best_of"] if kind.allows_best_of else 1).rpartition(" ")
        overrides = {
            part: _overridden(_overrides(self.stage, part), {n: typed[prefix + n] for n in names})
            for part, (prefix, names) in OVERRIDES.items()
        }
        return {
            "format": kind.name,
            **{n: _typed(f"{kind.name}_{n}", o, typed) for n, o in _own_options(kind).items()},
            **(self.league.spec if issubclass(kind, League) else {}),
            "take": typed["take"] if self.stage.number > 1 else None,
            "best_of": 1 if total else int(games),
            "aggregate": int(games) if total else None,
            "review": typed["review"] and kind.draws_by_round,
            **overrides,
            **({} if kind().has_losers_bracket else {"losers_rules": {}}),
            "tie_breaks": [] if kind.picture == "bracket" else list(ranked_by),
        }


def _own_options(kind: type[Format]) -> dict[str, Option]:
    return {name: option for name, option in kind.options().items() if not option.of_a_league}


def _option_field(option: Option) -> forms.Field:
    match option.takes:
        case Between(least, most):
            return count_field(option.label, most, least, str(option.default or option.blank))
        case OneOf(words):
            return forms.ChoiceField(label=option.label, choices=words, required=False)
        case "time":
            return moment_field(option.label)
    return forms.BooleanField(label=option.label, required=False)


def _typed(name: str, option: Option, typed: dict[str, Any]) -> Any:
    """An option's value from its fields. One that was left empty has its default."""
    keys = list(option.leaves(name, None))
    if option.instead and typed[keys.pop()]:
        return option.instead[0]
    if all(typed[key] in (None, "") for key in keys):
        return option.default
    if parts := {key: _typed(f"{name}_{key}", part, typed) for key, part in option.parts.items()}:
        return list(parts.values()) if isinstance(option.takes, list) else parts
    return typed[name].astimezone(UTC) if option.takes == "time" else typed[name]


def _overrides(stage: Stage, part: str) -> dict[str, Any]:
    """The API also takes a preset's name alone."""
    stored = getattr(stage, part)
    return {"preset": stored} if isinstance(stored, str) else stored


def _overridden(stored: dict[str, Any], typed: dict[str, Any]) -> dict[str, Any]:
    """Overrides that the form has no field for are kept."""
    kept = {name: value for name, value in stored.items() if name not in typed or value is None}
    return kept | {name: value for name, value in typed.items() if value is not None}
