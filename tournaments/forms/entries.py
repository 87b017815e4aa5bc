from typing import Any

from django import forms

from scorekeeper.forms.base import PointsField, count_field, name_field, reason_field
from tournaments.formats.base import MAX_ENTRIES
from tournaments.models.entries import MAX_CONTACT
from tournaments.services.attendance import MAX_AWARD
from tournaments.services.entering import NewEntry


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
        return NewEntry(name=typed.get("name", ""), players=players, contact=typed["contact"])


class SignUpForm(EntryForm):
    player = name_field("Your name")
    partner = name_field(
        "Your partner", required=False, help_text="Come alone, and the desk finds you one."
    )


class ChangeEntryForm(EntryForm):
    pinned_table = count_field("Always at table", MAX_ENTRIES, blank="Any")
    seed = count_field("Seed", MAX_ENTRIES, required=False)


class AwardForm(forms.Form):
    wins = PointsField(
        label="Wins to add, or to take off", min_value=-MAX_AWARD, max_value=MAX_AWARD
    )
    reason = reason_field(required=True)


class TwoEntriesForm(forms.Form):
    def __init__(self, data: Any, names: dict[str, str], labels: tuple[str, str]) -> None:
        super().__init__(data)
        choices = [("", "Choose"), *sorted(names.items(), key=lambda pair: pair[1].casefold())]
        self.fields["first"] = forms.ChoiceField(label=labels[0], choices=choices)
        self.fields["second"] = forms.ChoiceField(label=labels[1], choices=choices)


class SlipForm(forms.Form):
    number = count_field("Slip number", 10**6)
    score_0 = PointsField(label="First side’s total")
    score_1 = PointsField(label="Second side’s total")
