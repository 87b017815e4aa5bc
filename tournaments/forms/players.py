from collections.abc import Sequence
from typing import Any

from django import forms

from scorekeeper.forms.base import name_field
from scorekeeper.rulebook.wording import counted
from tournaments.queries.players import Listed


class RenameForm(forms.Form):
    name = name_field("Name")


class MergeForm(forms.Form):
    duplicate = forms.ChoiceField(label="The same person is also listed as")

    def __init__(self, data: Any, others: Sequence[Listed]) -> None:
        super().__init__(data)
        choices = [
            (row.player.pk, f"{row.player} ({counted(row.games, 'game')})")
            for row in sorted(others, key=lambda row: row.player.folded_name)
        ]
        self.fields["duplicate"].choices = [("", "Choose"), *choices]  # type: ignore[attr-defined]


class AnonymiseForm(forms.Form):
    sure = forms.BooleanField(label="I understand that there is no undo")
