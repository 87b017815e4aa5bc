from base64 import b64decode, b64encode
from typing import Any

from django import forms

from scorekeeper.forms.base import PointsField, count_field, name_field, reason_field
from tournaments.formats.base import MAX_ENTRIES
from tournaments.models.entries import MAX_CONTACT
from tournaments.services.attendance import MAX_AWARD
from tournaments.services.entering import NewEntry

# A file larger than this could not come back inside the preview's form.
MAX_CARRIED_BYTES = 3 * 1024 * 1024


class RosterForm(forms.Form):
    names = forms.CharField(
        label="Paste the names, one entry a line",
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 7, "dir": "auto"}),
    )
    file = forms.FileField(
        label="Or choose a CSV or Excel file", required=False, allow_empty_file=True
    )
    # An upload, carried through the preview so that it need not be chosen again.
    carried = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(self, data: Any, files: Any, individuals: bool) -> None:
        super().__init__(data, files if data is not None else None)
        example = (
            "Ann Lee\nBo Diaz" if individuals else "Aces\nKings: Ann Lee, Bo Diaz\nCy Fox & Di Roy"
        )
        self.fields["names"].widget.attrs["placeholder"] = example
        self.content: bytes | str = ""

    def clean(self) -> None:
        typed = self.cleaned_data
        try:
            self.content = (
                typed["file"].read() if typed.get("file") else b64decode(typed.get("carried", ""))
            )
        except ValueError:
            self.add_error("file", "Choose the file again.")
        self.content = self.content or typed.get("names", "")
        if len(self.content) > MAX_CARRIED_BYTES:
            self.add_error(
                None, "That is over 3 MB. Save the names alone, or import it by the API."
            )
        elif not self.content.strip() and not self.errors:
            self.add_error("names", "Paste some names, or choose a file.")

    @property
    def to_carry(self) -> str:
        return b64encode(self.content).decode() if isinstance(self.content, bytes) else ""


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
