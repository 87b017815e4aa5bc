from typing import Any

from django import forms

from scorekeeper.names import a_to_z
from scorekeeper.web.forms import name_field
from scorekeeper.wording import bidi_safe
from tournaments.running.queries.snapshot import Snapshot
from tournaments.standings.queries.divisions import is_in


class DivisionForm(forms.Form):
    """One division's name, and a tick for each entry."""

    name = name_field("Division", "Over 60")

    def __init__(self, data: Any, snapshot: Snapshot, division: str) -> None:
        members = [
            id for id, each in snapshot.entries.items() if division and is_in(each, division)
        ]
        super().__init__(data, initial={"name": division, "were_in": members, "are_in": members})
        choices = []
        for id, name in sorted(snapshot.names.items(), key=lambda pair: a_to_z(pair[1])):
            other = "" if id in members else snapshot.entries[id].division
            choices.append(
                (id, f"{bidi_safe(name)} (now in {bidi_safe(other)})" if other else name)
            )
        ticks: dict[str, Any] = {"choices": choices, "required": False}
        self.fields["are_in"] = forms.MultipleChoiceField(
            label="Who is in it", widget=forms.CheckboxSelectMultiple, **ticks
        )
        self.fields["were_in"] = forms.MultipleChoiceField(
            widget=forms.MultipleHiddenInput, **ticks
        )
