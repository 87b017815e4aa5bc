"""The forms that players fill in, and the organizer's settings for them."""

from typing import Any

from django import forms
from django.conf import settings

from scorekeeper.ids import digest
from scorekeeper.web.forms import ParagraphsField, count_field, name_field
from tournaments.engine.formats.base import MAX_ENTRIES
from tournaments.entries.forms.entries import PLAYERS, EntryForm
from tournaments.entries.services.entering import NewEntry
from tournaments.models import Entry, Tournament
from tournaments.models.tournaments import MAX_TERMS
from tournaments.set_up.forms import moment_field
from tournaments.standings.queries.divisions import division_names


class TeamForm(EntryForm):
    wants_partner = forms.BooleanField(label="I have no partner. Find me one.", required=False)

    field_order = [*PLAYERS, "wants_partner", "name"]

    def __init__(self, data: Any, individuals: bool, **options: Any) -> None:
        super().__init__(data, individuals, **options)
        if individuals:
            del self.fields["wants_partner"]

    @property
    def entry(self) -> NewEntry:
        return {**super().entry, "wants_partner": self.cleaned_data.get("wants_partner", False)}


class SignUpForm(TeamForm):
    player = name_field("Your name", help_text="Add an initial if somebody else may share it.")
    partner = name_field("Your partner", required=False, help_text="You can name them later.")
    division = forms.ChoiceField(
        label="Your division",
        required=False,
        widget=forms.RadioSelect,
        help_text="A division has prizes of its own.",
    )
    accept_terms = forms.BooleanField(
        label="I accept these terms",
        error_messages={"required": "To sign up, accept the terms."},
    )

    def __init__(self, data: Any, individuals: bool, tournament: Tournament) -> None:
        super().__init__(data, individuals)
        if divisions := division_names(prizes=tournament.prizes):
            choices = {name: name for name in divisions} | {"": "None of these"}
            self.fields["division"].choices = choices  # type: ignore[attr-defined]
        else:
            del self.fields["division"]
        self.terms_digest = digest(tournament.terms)
        if not tournament.terms:
            del self.fields["accept_terms"]
        if settings.SENDS_EMAIL:
            self.fields["contact"].help_text += " Give an email to get your link and any news."

    @property
    def entry(self) -> NewEntry:
        return {**super().entry, "division": self.cleaned_data.get("division", "")}


class OwnEntryForm(TeamForm):
    """It leaves out the contact details, which may be those of a partner whom the desk found."""

    contact = None  # type: ignore[assignment]

    def __init__(self, data: Any, individuals: bool, entry: Entry) -> None:
        shown = dict(zip(PLAYERS, entry.player_names, strict=False))
        super().__init__(data, individuals, initial=vars(entry) | shown)


class LostLinkForm(forms.Form):
    email = forms.EmailField(label="The email that you signed up with")


class SignUpSettingsForm(forms.Form):
    who = forms.ChoiceField(
        label="Who can sign up",
        choices={
            "anybody": "Anybody who sees the event’s page",
            "link": "Only those who are sent the sign-up link",
            "nobody": "Nobody: the desk enters everyone",
        },
        widget=forms.RadioSelect,
    )
    sign_up_cap = count_field(
        "Places", MAX_ENTRIES, blank="No limit", help_text="A single takes half of a team’s place."
    )
    waitlist = forms.BooleanField(label="Keep a waitlist once they are taken", required=False)
    sign_up_opens_at = moment_field("Sign-up opens", "Left empty, it opens at once.")
    sign_up_closes_at = moment_field("Sign-up closes", "Left empty, it closes at the start.")
    terms = ParagraphsField(
        "Terms to accept", MAX_TERMS, help_text="Such as an age limit, or a waiver. Optional."
    )

    def __init__(self, data: Any, tournament: Tournament) -> None:
        who = "anybody" if tournament.public_sign_up else "link"
        shown = vars(tournament) | {"who": who if tournament.sign_up_key else "nobody"}
        super().__init__(data, initial=shown)

    @property
    def settings(self) -> dict[str, Any]:
        typed = dict(self.cleaned_data)
        who = typed.pop("who")
        return typed | {"sign_up": who != "nobody", "public_sign_up": who == "anybody"}
