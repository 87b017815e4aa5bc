"""A break in its three kinds, and an announcement."""

from typing import Any

from django import forms
from django.http import QueryDict

from scorekeeper.models.games import MAX_ANNOUNCEMENT
from scorekeeper.web.forms import count_field, name_field
from tournaments.engine.formats.base import MAX_ENTRIES
from tournaments.models import Tournament
from tournaments.models.breaks import MAX_BREAK_MINUTES, USUAL_NAME
from tournaments.set_up.forms import moment_field


class RoomForm(forms.Form):
    """Asks whether the whole room is meant, where the event is in one."""

    def __init__(self, data: QueryDict | None, tournament: Tournament, **options: Any) -> None:
        super().__init__(data, **options)
        if tournament.room_id:
            self.fields["whole_room"] = forms.BooleanField(
                label="For every event in the room", required=False, initial=True
            )


class AnnouncementForm(RoomForm):
    text = forms.CharField(
        label="What to say",
        max_length=MAX_ANNOUNCEMENT,
        widget=forms.Textarea({"rows": 3, "dir": "auto"}),
    )


class BreakNowForm(RoomForm):
    tab, action = "Now", "Start the break"

    name = name_field("What to call it", USUAL_NAME, required=False)
    minutes = count_field("Minutes", MAX_BREAK_MINUTES, initial=15)


class TimedBreakForm(BreakNowForm):
    tab, action = "At a time", "Plan the break"
    field_order = ["starts_at"]

    starts_at = moment_field("Starts")
    starts_at.required = True


class RoundBreakForm(BreakNowForm):
    tab, action = "After a round", "Plan the break"
    field_order = ["stage", "after_round"]

    stage = forms.TypedChoiceField()
    after_round = count_field("After round", MAX_ENTRIES, blank="The last")

    def __init__(self, data: QueryDict | None, tournament: Tournament, **options: Any) -> None:
        super().__init__(data, tournament, **options)
        self.fields.pop("whole_room", None)
        stages = [(each.number, f"Stage {each.number}: {each}") for each in tournament.stages.all()]
        self.fields["stage"] = forms.TypedChoiceField(label="In", coerce=int, choices=stages)
        if len(stages) == 1:
            self.fields["stage"].widget, self.initial["stage"] = forms.HiddenInput(), 1
            self.fields["after_round"] = count_field("After round", MAX_ENTRIES)


class BreakEndForm(forms.Form):
    """A button sends the new end, and not the minutes to add, so that two taps add them once."""

    ends_at = forms.DateTimeField(required=False)
    whole_room = forms.BooleanField(required=False)


def break_forms(tournament: Tournament) -> dict[str, type[BreakNowForm]]:
    """The kinds of break on offer. Before the start there is no "now"."""
    planned: dict[str, type[BreakNowForm]] = {"time": TimedBreakForm, "round": RoundBreakForm}
    return planned if tournament.is_draft else {"now": BreakNowForm, **planned}
