"""Choosing rules: a preset or a club's own set, then any setting that differs."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from django import forms

from rules.errors import RulesError
from rules.options import LAYOUTS, OPTIONS, Option, Rules, parse_rules
from rules.presets import PRESETS
from rules.values import MAX_TEXT
from scorekeeper.models import Club, RuleSet
from scorekeeper.rulebook.decks import DECKS
from scorekeeper.rulebook.example import Example, worked_examples
from scorekeeper.rulebook.labels import BASICS, GROUPS, LABELS, PRESET_LABELS
from scorekeeper.rulebook.list_notation import NOTATIONS, read_list, write_list
from scorekeeper.rulebook.sheet import Section, rule_sheet
from scorekeeper.rulebook.summary import summary
from scorekeeper.web.forms import PointsField, count_field, name_field

# Room for the longest list of all, which is a club's own rules.
MAX_LIST_TEXT = 20_000
# The engine's errors name options, and a renege's choices, as the API does.
IN_WORDS = {name: label.text for name, label in LABELS.items()} | {
    name: LABELS["renege"].choices[name] for name in ("give_tricks", "lose_tricks")
}


@dataclass(frozen=True)
class FieldGroup:
    title: str
    fields: list[forms.BoundField]

    @property
    def has_errors(self) -> bool:
        return any(field.errors for field in self.fields)


class Preview(NamedTuple):
    summary: str
    description: str
    examples: list[Example]
    sections: list[Section]


class RulesForm(forms.Form):
    prefix = "rules"
    decks = DECKS

    def __init__(
        self,
        data: Any = None,
        rules: Rules | None = None,
        club: Club | None = None,
        rule_sets: Iterable[RuleSet] = (),
        two_sides: bool = False,
    ) -> None:
        words = club.house_words if club else None
        self.shown = rules or parse_rules(words)
        # A game under such rules may hold a blind nil, which must keep its score.
        self.keeps_blind_nil = self.shown != self.shown.as_offered()
        super().__init__(data, initial=_form_values(self.shown))
        named = {each.pk: (each.name, parse_rules(each.rules)) for each in rule_sets}
        named |= {name: (PRESET_LABELS[name].name, parse_rules(words, name)) for name in PRESETS}
        named = {key: pair for key, pair in named.items() if pair[1].sides == 2 or not two_sides}
        self.bases = {key: _form_values(base) for key, (_, base) in named.items()}
        alike = (key for key, (_, base) in named.items() if base == self.shown)
        self.initial["base"] = next(alike, self.shown.preset)
        choices = [(key, name) for key, (name, _) in named.items()]
        self.fields["base"] = forms.ChoiceField(label="Rules", choices=choices)
        self.fields.update({name: _field(option) for name, option in OPTIONS.items()})

    def clean(self) -> None:
        if self.errors:
            return
        chosen = {name: self.cleaned_data[name] for name in OPTIONS}
        try:
            chosen |= {name: read_list(name, chosen[name]) for name in NOTATIONS}
            if chosen["top_trumps"]:
                del chosen["jokers"]
            parsed = parse_rules(
                {"preset": self.bases[self.cleaned_data["base"]]["preset"], **chosen}
            )
        except RulesError as error:
            self.add_error(str(error.path[0]), _in_labels(error.message))
        else:
            self.shown = parsed if self.keeps_blind_nil else parsed.as_offered()

    @property
    def rules(self) -> dict[str, object]:
        return self.shown.as_json()

    @property
    def preview(self) -> Preview | None:
        if self.errors:
            return None
        described = PRESET_LABELS[self.shown.preset].summary
        unchanged = self.shown == parse_rules(
            {"trick_word": self.shown.trick_word}, self.shown.preset
        )
        return Preview(
            summary(self.shown),
            described if unchanged else "",
            worked_examples(self.shown),
            rule_sheet(self.shown),
        )

    def deck_values(self) -> dict[str, object]:
        return {deck.name: {each: deck.form_values(each) for each in LAYOUTS} for deck in DECKS}

    def basics(self) -> list[forms.BoundField]:
        return [self[name] for name in BASICS]

    def groups(self) -> Iterator[FieldGroup]:
        for group in GROUPS:
            yield FieldGroup(group.title, [self[name] for name in group.options])


class RuleSetForm(forms.Form):
    name = name_field("Name", "Tuesday night rules")


def _form_values(rules: Rules) -> dict[str, object]:
    return {
        name: write_list(name, value) if isinstance(value, list) else value
        for name, value in rules.as_json().items()
    }


def _field(option: Option) -> forms.Field:
    label = LABELS[option.name]
    common: dict[str, Any] = {"label": label.text, "help_text": label.help}
    if option.choices:
        return forms.ChoiceField(choices=list(label.choices.items()), **common)
    if notation := NOTATIONS.get(option.name):
        attrs = {"placeholder": f"Such as: {notation.example}", "data-list": True, "dir": "auto"}
        widget = (
            forms.Textarea(attrs | {"rows": 3}) if notation.one_a_line else forms.TextInput(attrs)
        )
        return forms.CharField(required=False, max_length=MAX_LIST_TEXT, widget=widget, **common)
    if option.kind is bool:
        return forms.BooleanField(required=False, **common)
    if option.between is None:
        return forms.CharField(required=False, max_length=MAX_TEXT, **common)
    low, high = option.between
    if low >= 0:
        return count_field(label.text, high, low, label.blank, help_text=label.help)
    field = PointsField(min_value=low, max_value=high, required=not option.nullable, **common)
    field.widget.attrs["placeholder"] = label.blank
    return field


def _in_labels(message: str) -> str:
    words = ((word, word.rstrip(",.:")) for word in message.split())
    return " ".join(
        word.replace(name, f"“{IN_WORDS[name]}”") if name in IN_WORDS else word
        for word, name in words
    )
