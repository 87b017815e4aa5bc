from django import forms
from django.conf import settings

from scorekeeper.backups.folder import SUFFIX
from scorekeeper.computer.key import is_key


class KeyForm(forms.Form):
    key = forms.CharField(label="The key", widget=forms.PasswordInput({"autocomplete": "off"}))

    def clean_key(self) -> None:
        if not is_key(self.cleaned_data["key"]):
            raise forms.ValidationError("That is not this computer’s key.")


class UploadForm(forms.Form):
    file = forms.FileField(
        label="A backup file",
        # The rest of the form needs a little of the room.
        widget=forms.FileInput({"accept": SUFFIX, "data-most": settings.MAX_BODY_BYTES - 2048}),
    )
