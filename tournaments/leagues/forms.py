"""A new date for a match, or for a whole night."""

from collections.abc import Sequence

from django import forms

from scorekeeper.web.forms import reason_field
from tournaments.models.tournaments import MAX_VENUE
from tournaments.set_up.forms import moment_field


class MoveForm(forms.Form):
    # About the time that was typed. The desk may overrule them.
    warnings: Sequence[str] = ()

    @property
    def overrules(self) -> bool:
        """The button that overrules carries the time that was warned about, and no other."""
        return bool(self.data.get("overrule") == self.data.get("scheduled_at"))


class MatchDateForm(MoveForm):
    scheduled_at = moment_field("Date and time")
    venue = forms.CharField(
        label="Where",
        max_length=MAX_VENUE,
        required=False,
        widget=forms.TextInput({"placeholder": "The usual place", "dir": "auto"}),
    )
    reason = reason_field()


class NightDateForm(MoveForm):
    scheduled_at = moment_field("New date and time")
    scheduled_at.required = True
    reason = reason_field()
