from collections.abc import Sequence
from typing import Any

from django import forms

from scorekeeper.names import a_to_z
from scorekeeper.web.forms import name_field
from scorekeeper.wording import bidi_safe, counted
from tournaments.players.queries.players import Listed


class RenameForm(forms.Form):
    name = name_field("Name")


class MergeForm(forms.Form):
    duplicate = forms.ChoiceField(label="The same person is also listed as")

    def __init__(self, data: Any, others: Sequence[Listed]) -> None:
        super().__init__(data)
        choices = [
            (row.player.pk, _described(row))
            for row in sorted(others, key=lambda row: a_to_z(row.label.name))
        ]
        self.fields["duplicate"].choices = [("", "Choose"), *choices]  # type: ignore[attr-defined]


def _described(row: Listed) -> str:
    details = filter(None, [counted(row.games, "game"), row.label.note])
    return f"{bidi_safe(row.label.name)} ({', '.join(details)})"


class AnonymiseForm(forms.Form):
    sure = forms.BooleanField(label="I understand that there is no undo")
