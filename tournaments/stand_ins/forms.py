from contextlib import suppress
from typing import Any

from django import forms
from django.utils.formats import date_format
from django.utils.timezone import localtime

from scorekeeper.errors import InvalidError
from scorekeeper.web.forms import name_field
from scorekeeper.wording import bidi_safe
from tournaments.entries.forms.entries import which_player
from tournaments.entries.queries.namesakes import question_about
from tournaments.models import Entry
from tournaments.running.queries.matches import MatchCard
from tournaments.running.queries.snapshot import Snapshot
from tournaments.stand_ins.queries import Place, is_over


class StandInForm(forms.Form):
    """A stand-in for one entry, in one of `cards`."""

    match = forms.ChoiceField(label="Match")
    out = forms.ChoiceField(label="Who is away", widget=forms.RadioSelect)

    def __init__(self, data: Any, entry: Entry, cards: list[MatchCard], wanted: str = "") -> None:
        to_play = next((card.id for card in cards if not is_over(card)), None)
        alone = entry.players[0].pk if len(entry.players) == 1 else None
        super().__init__(data, initial={"match": wanted or to_play, "out": alone})
        self.entry, self.cards, self.asked = entry, {card.id: card for card in cards}, ""
        self.fields["match"].choices = [(card.id, _label(card, entry)) for card in cards]  # type: ignore[attr-defined]
        self.fields["out"].choices = [(player.pk, str(player)) for player in entry.players]  # type: ignore[attr-defined]
        self.fields["in"] = name_field("Who plays in their place")

    def ask_which_player(self, snapshot: Snapshot) -> None:
        """Where several have the typed name. It speaks of private events, so only at the desk."""
        card, name = self.cards.get(self["match"].data), (self["in"].data or "").strip()
        # The service gives that refusal its place on the form.
        with suppress(InvalidError):
            place = card and Place(snapshot, card, self.entry, self["out"].data or "")
            if place and place.meaning(name).guessed:
                question = question_about(place.directory, name)
                self.fields[question.key], self.asked = which_player(question), question.key

    @property
    def given(self) -> tuple[str, str, str]:
        return self.cleaned_data["match"], self.cleaned_data["out"], self.cleaned_data["in"]

    @property
    def chosen(self) -> str:
        return str(self.cleaned_data.get(self.asked, ""))


def _label(card: MatchCard, entry: Entry) -> str:
    when = date_format(localtime(card.played_at), "j M") if card.played_at else card.round_name
    against = card.sides[int(entry.pk in card.sides[0].entries)].name
    return f"{when}, against {bidi_safe(against)}{' (played)' if is_over(card) else ''}"
