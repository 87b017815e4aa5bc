from base64 import b64decode, b64encode
from itertools import count, takewhile
from typing import Any

from django import forms

from scorekeeper.files.code_pages import CODE_PAGES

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
        label="Or choose a CSV file or a spreadsheet", required=False, allow_empty_file=True
    )
    # An upload, carried through the preview so that it need not be chosen again.
    carried = forms.CharField(required=False, widget=forms.HiddenInput)
    # The preview asks for it, if the file does not say.
    encoding = forms.ChoiceField(
        choices=list(CODE_PAGES.items()), required=False, widget=forms.HiddenInput
    )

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
    def roles(self) -> list[str] | None:
        """What the preview's menus say that each column holds."""
        # Another spelling changes the headings too, so the columns are judged afresh.
        if "respell" in self.data:
            return None
        return list(takewhile(bool, (self.data.get(f"role-{n}", "") for n in count(1)))) or None

    @property
    def to_carry(self) -> str:
        return b64encode(self.content).decode() if isinstance(self.content, bytes) else ""
