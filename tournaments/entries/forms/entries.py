from typing import Any

from django import forms
from django.template.loader import render_to_string

from scorekeeper.names import a_to_z, told_apart
from scorekeeper.web.forms import (
    PointsField,
    count_field,
    keep_untouched_fields_current,
    name_field,
    reason_field,
)
from scorekeeper.wording import bidi_safe
from tournaments.engine.formats.base import MAX_ENTRIES
from tournaments.entries.queries.identifying import Team
from tournaments.entries.queries.namesakes import Question, entry_questions
from tournaments.entries.services.entering import NewEntry
from tournaments.entries.services.withdrawals import MAX_AWARD
from tournaments.models import Entry
from tournaments.models.entries import MAX_CONTACT

PLAYERS = ("player", "partner")
TYPED = ("name", *PLAYERS, "contact")


class EntryForm(forms.Form):
    name = name_field("Team name", required=False)
    player = name_field("Player", required=False)
    partner = name_field("Partner", required=False)
    contact = forms.CharField(
        label="Phone or email",
        max_length=MAX_CONTACT,
        required=False,
        help_text="Only organizers see it.",
    )

    def __init__(self, data: Any, individuals: bool, **options: Any) -> None:
        super().__init__(data, **options)
        if individuals:
            del self.fields["name"], self.fields["partner"]
            self.fields["player"].required = True

    @property
    def entry(self) -> NewEntry:
        typed = self.cleaned_data
        players = [typed["player"], typed.get("partner", "")]
        entry = NewEntry(name=typed.get("name", ""), players=players)
        if "contact" in typed:
            entry["contact"] = typed["contact"]
        return entry


class ChangeEntryForm(EntryForm):
    """Asks which player is meant, beneath each name that several have."""

    pinned_table = count_field("Always at table", MAX_ENTRIES, blank="Any")
    seed = count_field("Seed", MAX_ENTRIES, required=False)

    def __init__(self, data: Any, individuals: bool, entry: Entry) -> None:
        shown = vars(entry) | dict(zip(PLAYERS, entry.player_names, strict=False))
        super().__init__(data, individuals, initial=shown)
        keep_untouched_fields_current(self)
        typed = {name: (self[name].value() or "").strip() for name in self.fields if name in TYPED}
        named = [name for name in PLAYERS if typed.get(name)]
        contacts = (typed["contact"], entry.external_id)
        team = Team(typed.get("name", ""), [typed[name] for name in named], contacts)
        self.questions = {named[at]: asked for at, asked in entry_questions(entry, team).items()}
        order = list(self.fields)
        for name, question in self.questions.items():
            self.fields[question.key] = which_player(question)
            order.insert(order.index(name) + 1, question.key)
        self.order_fields(order)

    @property
    def entry(self) -> NewEntry:
        answers = {name: self.cleaned_data[asked.key] for name, asked in self.questions.items()}
        return {**super().entry, "player_ids": [answers.get(name, "") for name in PLAYERS]}


def which_player(question: Question) -> forms.ChoiceField:
    return forms.ChoiceField(
        label=f"Which {bidi_safe(question.name)}?",
        choices=[
            (id, render_to_string("entries/_namesake.html", {"label": label}))
            for id, label in question.options.items()
        ],
        initial=question.answer,
        required=question.required,
        widget=forms.RadioSelect,
        error_messages={"required": "Choose who this is, and save again."},
    )


class AwardForm(forms.Form):
    wins = PointsField(
        label="Wins to add, or to take off", min_value=-MAX_AWARD, max_value=MAX_AWARD
    )
    reason = reason_field(required=True)


class TwoEntriesForm(forms.Form):
    def __init__(self, data: Any, names: dict[str, str], labels: tuple[str, str]) -> None:
        super().__init__(data)
        choices = [
            ("", "Choose"),
            *sorted(told_apart(names).items(), key=lambda pair: a_to_z(pair[1])),
        ]
        self.fields["first"] = forms.ChoiceField(label=labels[0], choices=choices)
        self.fields["second"] = forms.ChoiceField(label=labels[1], choices=choices)
