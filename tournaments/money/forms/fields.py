"""Fields in which people type amounts."""

import re
from decimal import Decimal
from typing import Any

from django import forms

from scorekeeper.errors import InvalidError
from tournaments.money.amounts import in_major_units, parse_amount
from tournaments.money.wording import Setting

PERCENT = re.compile(r"([0-9]{1,3}(?:\.[0-9]{1,2})?)\s*%")


class AmountField(forms.CharField):
    """Cleans to minor units, or None. Its `MoneyForm` gives it its currency."""

    currency = "USD"
    keyboard = "decimal"

    def __init__(self, label: str, blank: str = "", **options: Any) -> None:
        """`blank` says what leaving it empty means, where that is allowed."""
        attrs = {"inputmode": self.keyboard, "autocomplete": "off", "placeholder": blank}
        super().__init__(label=label, required=not blank, widget=forms.TextInput(attrs), **options)

    def clean(self, value: Any) -> Any:
        try:
            return self.parse(text) if (text := super().clean(value)) else None
        except InvalidError as error:
            raise forms.ValidationError(error.message) from error

    def parse(self, text: str) -> object:
        amount = parse_amount(text, self.currency)
        if self.required and not amount:
            raise InvalidError("Type an amount above 0.")
        return amount

    def as_text(self, value: Any) -> str:
        """With no symbol, which would be refused if the same form changed the currency."""
        major = in_major_units(value, self.currency)
        return str(int(major) if major == int(major) else major)


class WorthField(AmountField):
    """A prize's worth. Cleans to its `amount` or its `percent`, as a prize holds them."""

    # A number pad has no % key.
    keyboard = "text"

    def parse(self, text: str) -> Setting | None:
        if "%" not in text:
            return {"amount": amount} if (amount := super().parse(text)) else None
        if not ((found := PERCENT.fullmatch(text)) and Decimal(found[1]) <= 100):
            raise InvalidError("Type a percentage up to 100, like 45% or 12.5%.")
        return {"percent": Decimal(found[1])}

    def as_text(self, value: Any) -> str:
        return f"{value['percent']}%" if "percent" in value else super().as_text(value["amount"])


class MoneyForm(forms.Form):
    def __init__(self, data: Any, currency: str, initial: dict[str, Any]) -> None:
        super().__init__(data, initial=initial)
        self.type_in(currency)
        for name, field in self.fields.items():
            if isinstance(field, AmountField):
                value = initial.get(name)
                self.initial[name] = "" if value is None else field.as_text(value)

    def type_in(self, currency: str) -> None:
        for field in self.fields.values():
            if isinstance(field, AmountField):
                field.currency = currency
