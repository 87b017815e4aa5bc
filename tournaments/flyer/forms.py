"""What an organizer writes on the flyer."""

from django import forms

from scorekeeper.web.forms import ParagraphsField
from tournaments.flyer.pictures import FORMATS, LIMITS
from tournaments.models.tournaments import MAX_DESCRIPTION, MAX_VENUE
from tournaments.set_up.forms import moment_field


class FlyerForm(forms.Form):
    starts_at = moment_field("Starts")
    venue = forms.CharField(
        label="Where",
        max_length=MAX_VENUE,
        required=False,
        widget=forms.TextInput({"placeholder": "The hall and its street", "dir": "auto"}),
    )
    description = ParagraphsField(
        "About the event", MAX_DESCRIPTION, help_text="Food, parking, the cause, whom to ask."
    )


class PictureForm(forms.Form):
    picture = forms.FileField(
        label="A photo, a logo or your own poster",
        required=False,
        help_text=LIMITS,
        # Told these, an iPhone converts its own format as it sends.
        widget=forms.FileInput({"accept": ",".join(f"image/{each.lower()}" for each in FORMATS)}),
    )
    remove = forms.BooleanField(label="Take this picture off", required=False)
