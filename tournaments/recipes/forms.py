"""What an organizer adds to a recipe, or changes in it. And the name of a club's own."""

from datetime import datetime
from functools import cached_property
from typing import Any
from zoneinfo import ZoneInfo

from django import forms
from django.utils import dateformat, timezone

from scorekeeper.ids import new_id
from scorekeeper.web.forms import count_field, name_field
from scorekeeper.wording import counted
from tournaments.copying.times import Settings
from tournaments.engine.formats.base import MAX_ENTRIES
from tournaments.flyer.forms import FlyerForm
from tournaments.models import Recipe, Tournament
from tournaments.models.recipes import MAX_SUMMARY
from tournaments.models.tournaments import OUT_OF_REACH, YEARS
from tournaments.money.forms.fields import AmountField, WorthField
from tournaments.money.forms.settings import FeesAndPrizesForm
from tournaments.money.services.settings import MONEY_SETTINGS
from tournaments.money.wording import Setting, contest_in_words
from tournaments.recipes.dates import dated, first_night, usual_start, usual_stops
from tournaments.recipes.queries import format_of
from tournaments.sign_up.forms import SignUpSettingsForm


def _hour_field(label: str, usual: datetime | None) -> forms.TimeField:
    widget = forms.TimeInput({"type": "time"}, "%H:%M")
    return forms.TimeField(label=label, widget=widget, initial=usual and usual.time())


def _if_left_empty(recipe: Recipe, deadline: str) -> str:
    moment = datetime.fromisoformat(deadline)
    days, hour = (recipe.day - moment.date()).days, dateformat.format(moment, "g:i a")
    day = f"{counted(abs(days), 'day')} {'before' if days > 0 else 'after'}" if days else "that day"
    return f"Left empty, it is {day}, at {hour}"


class EventForm(FlyerForm):
    starts_at = None  # type: ignore[assignment]
    name = name_field("Name")
    day = forms.DateField(label="Date", widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"))
    tables = count_field("Tables", MAX_ENTRIES, blank="As needed")

    def __init__(self, data: Any, recipe: Recipe) -> None:
        super().__init__(data, initial={**recipe.settings, "name": recipe.name})
        self.recipe = recipe
        if first_night(recipe):
            self.fields["day"].label = "First night"
        self.fields["hour"] = _hour_field("Starts", usual_start(recipe))
        for number, usual in usual_stops(recipe).items():
            label = f"{format_of(recipe.settings['stages'][number - 1]).label} stops"
            self.fields[f"stop_{number}"] = _hour_field(label, usual)

    def hours(self) -> list[forms.BoundField]:
        return [self["hour"], *(self[f"stop_{number}"] for number in usual_stops(self.recipe))]

    def clean_day(self) -> object:
        if self.cleaned_data["day"].year not in YEARS:
            raise forms.ValidationError(OUT_OF_REACH)
        return self.cleaned_data["day"]

    @cached_property
    def settings(self) -> Settings:
        typed, zone = dict(self.cleaned_data), timezone.get_current_timezone()
        starts_at = datetime.combine(typed.pop("day"), typed.pop("hour"), zone)
        stops = {number: typed.pop(f"stop_{number}") for number in usual_stops(self.recipe)}
        return typed | {"starts_at": starts_at, "stops": stops}

    @property
    def dated(self) -> Settings | None:
        """The recipe on the date that was typed, once there is one."""
        if not self.is_valid():
            return None
        zone = ZoneInfo(timezone.get_current_timezone_name())
        return dated(self.recipe, self.settings["starts_at"], zone, self.settings["stops"])


class RecipeMoneyForm(FeesAndPrizesForm):
    """Every prize and pot has a box here, since there is no event yet to give each a page."""

    def __init__(self, data: Any, recipe: Recipe, dated: Settings | None) -> None:
        money = {name: value for name, value in recipe.settings.items() if name in MONEY_SETTINGS}
        draft = Tournament(**money)
        super().__init__(data, draft)
        self.pots, self.dated = draft.pots, dated
        self.has_buy_backs = any(stage.get("buy_back") for stage in recipe.settings["stages"])
        self.has_early_price = self.initial.pop("early_until", None) is not None
        if self.has_early_price:
            self.fields["early_until"].help_text = _if_left_empty(recipe, draft.fee["early_until"])
        for index, prize in enumerate(self.others):
            self._add(f"prize_{index}", WorthField(_name(prize), "None"), prize, draft.currency)
        for index, pot in enumerate(self.pots):
            field = AmountField(f"{_name(pot)}: to join the pot", "No pot")
            self._add(f"pot_{index}", field, pot["amount"], draft.currency)

    def _add(self, name: str, field: AmountField, worth: object, currency: str) -> None:
        """Shown in the recipe's `currency`, and read in the one that was chosen."""
        field.currency = currency
        self.fields[name], self.initial[name] = field, field.as_text(worth)
        field.currency = self.fields["amount"].currency  # type: ignore[attr-defined]

    def prices(self) -> list[forms.BoundField]:
        """What this recipe charges besides its fee."""
        names = [
            *(["early_amount", "early_until"] if self.has_early_price else []),
            *(["buy_back_fee"] if self.has_buy_backs else []),
            *(f"pot_{index}" for index in range(len(self.pots))),
        ]
        return [self[name] for name in names]

    def other_prizes(self) -> list[forms.BoundField]:
        return [self[f"prize_{index}"] for index in range(len(self.others))]

    def rare(self) -> list[forms.BoundField]:
        return [field for field in super().rare() if field not in self.prices()]

    def clean(self) -> None:
        super().clean()
        typed = self.cleaned_data
        needs_a_date = typed.get("early_amount") is not None and not typed.get("early_until")
        if self.dated and self.has_early_price and needs_a_date:
            typed["early_until"] = self.dated["fee"]["early_until"]
            if typed["early_until"] <= timezone.now():
                message = "That is already past. Give a date, or clear the early price."
                self.add_error("early_until", message)

    @property
    def settings(self) -> Settings:
        typed, settings = self.cleaned_data, super().settings
        boxed = settings["prizes"][: len(settings["prizes"]) - len(self.others)]
        others = [
            {key: value for key, value in prize.items() if key not in ("amount", "percent")} | worth
            for index, prize in enumerate(self.others)
            if (worth := typed[f"prize_{index}"])
        ]
        pots = [
            pot | {"amount": amount}
            for index, pot in enumerate(self.pots)
            if (amount := typed[f"pot_{index}"])
        ]
        return settings | {"prizes": [*boxed, *others], "pots": pots}


def _name(prize: Setting) -> str:
    return str(prize.get("name") or contest_in_words(prize))


class RecipeSignUpForm(SignUpSettingsForm):
    WINDOW = ("sign_up_opens_at", "sign_up_closes_at")

    def __init__(self, data: Any, recipe: Recipe) -> None:
        names = ("public_sign_up", "sign_up_cap", "waitlist", "terms")
        kept = {name: value for name, value in recipe.settings.items() if name in names}
        key = new_id() if recipe.settings["sign_up"] else ""
        super().__init__(data, Tournament(sign_up_key=key, **kept))
        for name in self.WINDOW:
            if usual := recipe.settings.get(name):
                self.fields[name].help_text = _if_left_empty(recipe, usual)

    @property
    def settings(self) -> Settings:
        typed = super().settings.items()
        return {name: value for name, value in typed if value or name not in self.WINDOW}


class LabelsForm(forms.Form):
    name = name_field("Name")
    summary = forms.CharField(
        label="A line about it",
        max_length=MAX_SUMMARY,
        required=False,
        widget=forms.TextInput({"dir": "auto"}),
        help_text="Left empty, it gives the format and the fee.",
    )
