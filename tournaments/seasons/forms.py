import re
from typing import Any

from django import forms
from django.db.models import Q
from django.utils import timezone
from django.utils.formats import date_format

from scorekeeper.web.forms import count_field, name_field
from scorekeeper.wording import bidi_safe
from tournaments.engine.season_table import TIE_BREAKS
from tournaments.models import Season, Tournament
from tournaments.models.tournaments import HELD_AT
from tournaments.seasons.services import MAX_EVENTS, MAX_POINTS

# About a year of weekly nights. The API can add older ones.
EVENTS_ON_OFFER = 50
LABELLED_BY = ("club", "name", "started_at", "starts_at", "created_at")


class SeasonForm(forms.Form):
    name = name_field("Name", "Autumn league")
    scoring = forms.ChoiceField(
        label="What is added up",
        choices=Season.Scoring.choices,
        widget=forms.RadioSelect,
        required=False,
    )
    points = forms.CharField(
        label="Points for places",
        help_text="First place first. Not used if the points scored in games are added up.",
        max_length=2000,
    )
    points_for_playing = count_field("Points for every lower place", MAX_POINTS, least=0)
    best = count_field("How many of a player’s best results count", MAX_EVENTS, blank="All")
    tie_break = forms.ChoiceField(
        label="When level on points",
        choices=[(name, each.label.capitalize()) for name, each in TIE_BREAKS.items()],
        widget=forms.RadioSelect,
    )
    tournaments = forms.MultipleChoiceField(
        label="Events",
        required=False,
        widget=forms.CheckboxSelectMultiple,
        help_text="“Same as last week” adds the copy by itself.",
    )
    closed = forms.BooleanField(label="The season is over: add no more copies", required=False)

    def __init__(self, data: Any, season: Season) -> None:
        saved = not season._state.adding
        chosen = list(season.tournaments.values_list("pk", flat=True)) if saved else []
        shown = {"points": ", ".join(map(str, season.points)), "tournaments": chosen}
        super().__init__(data, initial=vars(season) | shown)
        newest_first = season.club.tournaments.order_by(HELD_AT.desc())
        recent = newest_first.values("pk")[:EVENTS_ON_OFFER]
        offered = newest_first.filter(Q(pk__in=recent) | Q(pk__in=chosen))
        events = [(each.pk, event_label(each)) for each in offered.only(*LABELLED_BY)]
        self.fields["tournaments"].choices = events  # type: ignore[attr-defined]
        if not events:
            del self.fields["tournaments"]
        if not saved:
            del self.fields["closed"]

    def clean_scoring(self) -> str:
        return str(self.cleaned_data["scoring"] or self.initial["scoring"])

    def clean_points(self) -> list[int]:
        words = re.findall(r"[^\s,;]+", self.cleaned_data["points"])
        if not all(word.isdecimal() for word in words):
            raise forms.ValidationError("Type whole numbers, such as 10, 8, 6.")
        return list(map(int, words))


def event_label(event: Tournament) -> str:
    when = timezone.localtime(event.held_at)
    return f"{bidi_safe(event.name)}, {date_format(when, 'j M Y')}"
