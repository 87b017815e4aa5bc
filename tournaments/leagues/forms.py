from django import forms

from scorekeeper.web.forms import reason_field
from tournaments.models.tournaments import MAX_VENUE
from tournaments.set_up.forms import moment_field


class MatchDateForm(forms.Form):
    scheduled_at = moment_field("Date and time")
    venue = forms.CharField(
        label="Where",
        max_length=MAX_VENUE,
        required=False,
        widget=forms.TextInput({"placeholder": "The usual place", "dir": "auto"}),
    )
    reason = reason_field()


class NightDateForm(forms.Form):
    scheduled_at = moment_field("New date and time")
    scheduled_at.required = True
    reason = reason_field()
