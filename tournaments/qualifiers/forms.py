from typing import Any

from django import forms

from scorekeeper.web.forms import count_field
from tournaments.engine.formats.base import MAX_ENTRIES
from tournaments.models import Tournament
from tournaments.models.tournaments import HELD_AT
from tournaments.qualifiers.services import Range
from tournaments.seasons.forms import EVENTS_ON_OFFER, LABELLED_BY, event_label


class QualifierForm(forms.Form):
    source = forms.ChoiceField(label="Event or season")
    top = count_field("How many earn a place", MAX_ENTRIES, initial=3)
    first = count_field("Starting from place", MAX_ENTRIES, initial=1)

    def __init__(self, data: Any, tournament: Tournament) -> None:
        super().__init__(data)
        club = tournament.club
        others = club.tournaments.exclude(pk=tournament.pk).order_by(HELD_AT.desc())
        events = others.only(*LABELLED_BY)[:EVENTS_ON_OFFER]
        groups = {
            "Events": [(f"tournament:{each.pk}", event_label(each)) for each in events],
            "Seasons": [(f"season:{s.pk}", s.name) for s in club.seasons.order_by("-created_at")],
        }
        self.sources = [group for group in groups.items() if group[1]]
        self.fields["source"].choices = [("", "Choose one"), *self.sources]  # type: ignore[attr-defined]

    @property
    def range(self) -> Range:
        kind, _, id = self.cleaned_data["source"].partition(":")
        top, skip = self.cleaned_data["top"], self.cleaned_data["first"] - 1
        if kind == "season":
            return Range(season=id, top=top, skip=skip)
        return Range(tournament=id, top=top, skip=skip)
