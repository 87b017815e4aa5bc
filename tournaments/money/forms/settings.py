"""The fee with the prizes for the first places, any other prize, and a pot."""

from datetime import datetime
from typing import Any

from babel.numbers import get_currency_name, is_currency
from django import forms
from django.contrib.humanize.templatetags.humanize import ordinal

from scorekeeper.web.forms import count_field, name_field
from tournaments.engine.formats.base import MAX_ENTRIES
from tournaments.engine.money.contests import MEASURES
from tournaments.models import Tournament
from tournaments.models.money import MAX_HOW_TO_PAY
from tournaments.money.amounts import LOCALE, currencies_in_use
from tournaments.money.forms.fields import AmountField, MoneyForm, WorthField
from tournaments.money.wording import Setting, contest_if_unsaid

# These places have a box each on the first page, so that most events take one save.
BOXED_PLACES = range(1, 5)
PLACES_OFFERED = range(1, 33)
FEE = ("amount", "per", "early_amount", "early_until", "how_to_pay")


def split_prizes(tournament: Tournament) -> tuple[dict[int, Setting], list[Setting]]:
    """The prizes that have a box, by place, and the rest."""
    boxed: dict[int, Setting] = {}
    others = []
    for prize in tournament.prizes:
        is_plain = prize.get("place") in BOXED_PLACES and not prize.keys() & {"stage", "division"}
        if is_plain and prize["place"] not in boxed:
            boxed[prize["place"]] = prize
        else:
            others.append(prize)
    return boxed, others


class FeesAndPrizesForm(MoneyForm):
    amount = AmountField("Entry fee", "Free")
    per = forms.ChoiceField(label="For each", choices=[("player", "Player"), ("entry", "Team")])
    how_to_pay = forms.CharField(
        label="How to pay",
        max_length=MAX_HOW_TO_PAY,
        required=False,
        widget=forms.TextInput({"placeholder": "Cash at the door, or a link"}),
    )
    paid_only = forms.BooleanField(label="Only those who have paid are drawn", required=False)
    place_1 = WorthField("1st place", "None")
    place_2 = WorthField("2nd place", "None")
    place_3 = WorthField("3rd place", "None")
    place_4 = WorthField("4th place", "None")
    early_amount = AmountField("Early price", "None")
    early_until = forms.DateTimeField(
        label="For those who enter by",
        required=False,
        widget=forms.DateTimeInput({"type": "datetime-local"}, "%Y-%m-%dT%H:%M"),
    )
    buy_back_fee = AmountField("A buy-back costs an entry", "Nothing")
    round_prizes_to = AmountField("Round prizes down to", "The exact amount")
    full_field = count_field(
        "Entries in a full field",
        MAX_ENTRIES,
        blank="Any number",
        help_text="With fewer, fixed prizes shrink in proportion.",
    )
    currency = forms.ChoiceField()

    def __init__(self, data: Any, tournament: Tournament) -> None:
        self.boxed, self.others = split_prizes(tournament)
        self.has_buy_backs = any(each.options.get("buy_back") for each in tournament.stages.all())
        shown = vars(tournament) | (tournament.fee or {"per": "player"})
        shown |= {f"place_{place}": prize for place, prize in self.boxed.items()}
        if "early_until" in shown:
            shown["early_until"] = datetime.fromisoformat(shown["early_until"])
        if tournament.round_prizes_to == 1:
            del shown["round_prizes_to"]
        super().__init__(data, tournament.currency, shown)
        codes = sorted({tournament.currency, *currencies_in_use()})
        choices = [(code, f"{code}: {get_currency_name(code, locale=LOCALE)}") for code in codes]
        self.fields["currency"] = forms.ChoiceField(choices=choices)
        if is_currency(chosen := self.data.get("currency", "")):
            self.type_in(chosen)

    def places(self) -> list[forms.BoundField]:
        return [self[f"place_{place}"] for place in BOXED_PLACES]

    def rare(self) -> list[forms.BoundField]:
        names = "early_amount early_until buy_back_fee round_prizes_to full_field currency"
        beside_the_fee = ["buy_back_fee"] if self.has_buy_backs else []
        return [self[name] for name in names.split() if name not in beside_the_fee]

    def rare_has_errors(self) -> bool:
        return any(field.errors for field in self.rare())

    def clean(self) -> None:
        typed = self.cleaned_data
        if "amount" not in self.errors and not typed["amount"] and typed.get("early_amount"):
            self.add_error("amount", "With an early price, give the usual fee too.")

    @property
    def settings(self) -> dict[str, Any]:
        typed = self.cleaned_data
        boxed = [
            {"name": self.boxed.get(place, {}).get("name"), "place": place, **worth}
            for place in BOXED_PLACES
            if (worth := typed[f"place_{place}"])
        ]
        # What pots and buy-backs are paid by can be said without a fee.
        has_fee = typed["amount"] or typed["how_to_pay"]
        fee = {name: typed[name] for name in FEE} | {"amount": typed["amount"] or 0}
        return {
            "fee": fee if has_fee else None,
            "prizes": [*boxed, *self.others],
            "round_prizes_to": typed["round_prizes_to"] or 1,
            **{n: typed[n] for n in ("currency", "buy_back_fee", "paid_only", "full_field")},
        }


class ContestForm(MoneyForm):
    """What a prize's form and a pot's share."""

    contest = forms.ChoiceField(label="It is for", choices=MEASURES.items())
    stage = forms.TypedChoiceField(label="Counted over", coerce=int, required=False)
    name = name_field("Name", "As above", required=False)

    def __init__(self, data: Any, tournament: Tournament, stored: Setting) -> None:
        shown = {
            **stored,
            "worth": stored or None,
            "contest": stored.get("for", stored.get("place")),
        }
        # A name that says what it is for follows when that changes.
        shown["name"] = stored["name"] if stored and contest_if_unsaid(stored) else ""
        super().__init__(data, tournament.currency, shown)
        stages = [(each.number, f"Stage {each.number}: {each}") for each in tournament.stages.all()]
        if stages[1:] or "stage" in stored:
            self.fields["stage"].choices = [("", "The whole event"), *stages]  # type: ignore[attr-defined]
        else:
            del self.fields["stage"]

    @property
    def setting(self) -> Setting:
        typed = dict(self.cleaned_data)
        contest, worth = typed.pop("contest"), dict(typed.pop("worth", {}))
        return (
            typed | worth | ({"for": contest} if contest in MEASURES else {"place": int(contest)})
        )


class PotForm(ContestForm):
    amount = AmountField("It costs to join")

    field_order = ["contest", "amount"]


class PrizeForm(ContestForm):
    worth = WorthField("Prize", help_text="An amount, or a share of the fees such as 10%.")
    division = name_field("Only for the division", "Open to all", required=False)

    field_order = ["contest", "worth", "stage", "division"]

    def __init__(self, data: Any, tournament: Tournament, stored: Setting) -> None:
        super().__init__(data, tournament, stored)
        places = sorted({*PLACES_OFFERED, stored.get("place", 1)})
        choices = [
            ("Side prizes", list(MEASURES.items())),
            ("Places", [(place, f"{ordinal(place)} place") for place in places]),
        ]
        self.fields["contest"] = forms.ChoiceField(label="It is for", choices=choices)
