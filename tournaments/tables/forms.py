import re
from unicodedata import digit

from django import forms

from tournaments.models.table_codes import SHORT_CODE_DIGITS


class ShortCodeForm(forms.Form):
    code = forms.CharField(
        label="The code on your table’s card",
        max_length=40,
        widget=forms.TextInput(
            {"inputmode": "numeric", "autocomplete": "off", "autofocus": True, "class": "figure"}
        ),
    )

    def clean_code(self) -> str:
        """Its digits alone, from a keyboard in any script."""
        digits = "".join(str(digit(each)) for each in re.findall(r"\d", self.cleaned_data["code"]))
        if len(digits) != SHORT_CODE_DIGITS:
            raise forms.ValidationError(f"A table’s code has {SHORT_CODE_DIGITS} digits.")
        return digits
