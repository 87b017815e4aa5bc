from zoneinfo import available_timezones

from django import forms

from scorekeeper.web.forms import name_field


def _zones() -> list[tuple[str, str]]:
    places = (zone for zone in available_timezones() if "/" in zone and not zone.startswith("Etc/"))
    return [(zone, zone.replace("_", " ")) for zone in ["UTC", *sorted(places)]]


class ClubForm(forms.Form):
    name = name_field("Club name")
    time_zone = forms.ChoiceField(choices=_zones)
    trick_word = forms.ChoiceField(
        label="Tricks or books", choices=[("tricks", "Tricks"), ("books", "Books")]
    )
