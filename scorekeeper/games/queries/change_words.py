"""What differs between two sets of rules, names or settings, a line for each, as forms put it."""

from collections.abc import Iterator, Mapping
from datetime import datetime
from typing import Any

from django.utils import timezone
from django.utils.formats import date_format

from rules.seating import seat
from scorekeeper.games.queries.games import player_name
from scorekeeper.models import Game
from scorekeeper.rulebook.labels import LABELS, PRESET_LABELS, Label
from scorekeeper.rulebook.list_notation import write_items
from scorekeeper.rulebook.stored import stored_rules
from scorekeeper.wording import bidi_safe, number

Values = Mapping[str, Any]
Labels = Mapping[str, Label]

PRESET = Label("Rules", choices={name: label.name for name, label in PRESET_LABELS.items()})
# Where a setting holds rules, what goes before each option's label.
RULES = {"rules": "", "final_rules": "In the final · ", "losers_rules": "In the losers’ bracket · "}


def setting_changes(before: Values, after: Values, labels: Labels) -> Iterator[str]:
    """A setting with no label is left out, since it may hold ids that mean nothing to a reader."""
    for name, label in labels.items():
        if name in after and before.get(name) != after[name]:
            old, new = (_setting(name, label, each.get(name)) for each in (before, after))
            yield _line(label.text, old, new)
    for name, prefix in RULES.items():
        if name in after:
            yield from (prefix + line for line in rule_changes(before.get(name), after[name]))


def rule_changes(before: Values | str | None, after: Values | str | None) -> Iterator[str]:
    """A stage's rules hold only the options that it overrides, or just a preset's name."""
    both = [{"preset": each} if isinstance(each, str) else each or {} for each in (before, after)]
    for name, label in {"preset": PRESET, **LABELS}.items():
        old, new = (
            _option(name, label, each[name]) if name in each else "as the event" for each in both
        )
        if old != new:
            yield _line(label.text, old, new)


def game_changes(before: Values, after: Values) -> Iterator[str]:
    """Of a game's rules, names and first dealer."""
    yield from rule_changes(before["rules"], after["rules"])
    teams = stored_rules(after["rules"]).partners > 1
    for at, (old, new) in enumerate(zip(before["sides"], after["sides"], strict=True), start=1):
        if renamed := old["name"] != new["name"]:
            yield _line(f"{'Team' if teams else 'Player'} {at}", *map(_name, (old, new)))
        if old["players"] != new["players"] and (teams or not renamed):
            yield _line(f"Playing for {_name(new)}", *map(_players, (old, new)))
    if before["first_dealer"] != after["first_dealer"]:
        yield _line("Who dealt first", _dealer(before), _dealer(after))


def _line(label: str, old: str, new: str) -> str:
    return f"{label}: was {old}, now {new}"


def _setting(name: str, label: Label, value: Any) -> str:
    if name.endswith("_at") and value:
        moment = timezone.localtime(datetime.fromisoformat(value))
        return date_format(moment, "j M Y, g:i:s a" if moment.second else "j M Y, g:i a")
    return _value(label, value)


def _option(name: str, label: Label, value: Any) -> str:
    return _value(label, write_items(name, value) if isinstance(value, list) else value)


def _value(label: Label, value: Any) -> str:
    if value in (None, "", []):
        return f"“{label.blank}”" if label.blank else "not set"
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        return " + ".join(_value(label, each) for each in value)
    if isinstance(value, dict):
        return ", ".join(f"{name} {_value(label, value[name])}" for name in sorted(value))
    if isinstance(value, int) and str(value) not in label.choices:
        return number(value)
    return f"“{bidi_safe(label.choices.get(str(value), str(value)))}”"


def _name(side: Values) -> str:
    return f"“{bidi_safe(side['name'])}”"


def _players(side: Values) -> str:
    named = (f"“{bidi_safe(name)}”" if name else "unnamed" for name in side["players"])
    return " + ".join(named) or "not named"


def _dealer(set_up: Values) -> str:
    """With the seat, since two players may share a name."""
    dealer = seat(stored_rules(set_up["rules"]), set_up["first_dealer"])
    name = player_name(Game(rules=set_up["rules"], sides=set_up["sides"]), dealer)
    return f"{bidi_safe(name)} (seat {set_up['first_dealer'] + 1})"
