"""A payment as it is typed, and what the one-tap buttons send."""

from typing import Any

from django import forms

from scorekeeper.errors import InvalidError
from scorekeeper.names import MAX_NAME, MAX_REASON
from tournaments.models import Payment, Tournament
from tournaments.models.money import MAX_AMOUNT
from tournaments.money.forms.fields import AmountField, MoneyForm
from tournaments.money.queries.treasury import Statement


class PaymentForm(MoneyForm):
    amount = AmountField("Amount")
    method = forms.ChoiceField(label="How", choices=Payment.Method.choices)
    pot = forms.ChoiceField(label="For", required=False)
    note = forms.CharField(label="Note, for organizers", max_length=MAX_REASON, required=False)
    seen = forms.IntegerField(min_value=0, widget=forms.HiddenInput)

    def __init__(self, data: Any, tournament: Tournament, statement: Statement) -> None:
        super().__init__(data, tournament.currency, statement.likely_next)
        pots = [(pot["name"], pot["name"]) for pot in tournament.pots]
        self.fields["pot"].choices = [("", "The entry fee"), *pots]  # type: ignore[attr-defined]
        if not pots:
            del self.fields["pot"]

    @property
    def payment(self) -> dict[str, Any]:
        sign = -1 if "refund" in self.data else 1
        return self.cleaned_data | {"amount": sign * self.cleaned_data["amount"]}


class ButtonForm(forms.Form):
    """What a button sends. Nobody typed it, so there is no field to show a fault beside."""

    @classmethod
    def read(cls, data: Any) -> dict[str, Any]:
        if not (form := cls(data)).is_valid():
            raise InvalidError("That button did not arrive whole. Reload the page.")
        return form.cleaned_data


class DoorTapForm(ButtonForm):
    amount = forms.IntegerField(min_value=0, max_value=MAX_AMOUNT)
    method = forms.ChoiceField(choices=Payment.Method.choices)
    pot = forms.CharField(max_length=MAX_NAME, required=False)
    seen = forms.IntegerField(min_value=0)


class HandOverForm(ButtonForm):
    total = forms.IntegerField(min_value=0, max_value=MAX_AMOUNT)
