from django import forms

from scorekeeper.travel.services.uploads import MAX_BYTES, TOO_LARGE
from scorekeeper.web.forms import name_field


class ClubFileForm(forms.Form):
    # With no `accept`: an iPhone would grey out a kind of file that it does not know.
    file = forms.FileField(
        label="The club’s file",
        widget=forms.FileInput({"data-largest": MAX_BYTES, "data-too-large": TOO_LARGE}),
    )
    # Where in the file this piece begins.
    at = forms.IntegerField(min_value=0, required=False, widget=forms.HiddenInput)


class DeleteClubForm(forms.Form):
    name = name_field("Type the club’s name")
