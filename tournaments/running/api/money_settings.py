"""The shapes of a tournament's fee, prizes and pots."""

from typing import Any

from rest_framework import serializers

from scorekeeper.web.api.fields import Choice, name_field, optional_text
from scorekeeper.web.api.parsing import Example, StrictSerializer
from tournaments.engine.formats.base import MAX_ENTRIES
from tournaments.engine.money.contests import MEASURES
from tournaments.models.money import MAX_AMOUNT, MAX_HOW_TO_PAY, MAX_POTS, MAX_PRIZES
from tournaments.running.queries.stage_specs import MAX_STAGES

NOT_AN_AMOUNT = "Must be a whole number of the currency’s minor unit, such as 2500 for $25."


def amount_field(least: int = 1, **options: Any) -> serializers.IntegerField:
    options |= {"min_value": least, "max_value": MAX_AMOUNT}
    return serializers.IntegerField(error_messages={"invalid": NOT_AN_AMOUNT}, **options)


class Percent(serializers.DecimalField):
    def __init__(self, **options: Any) -> None:
        limits: Any = {"min_value": 0, "max_value": 100, "coerce_to_string": False}
        super().__init__(max_digits=8, decimal_places=2, **limits, **options)

    def to_representation(self, value: Any) -> Any:
        return value


class FeeSerializer(StrictSerializer):
    amount = amount_field(0)
    per = Choice(["player", "entry"], default="entry")
    early_amount = amount_field(0, required=False)
    early_until = serializers.DateTimeField(
        required=False, help_text="Those who entered by then pay `early_amount`."
    )
    how_to_pay = optional_text(MAX_HOW_TO_PAY, "Text, or a link.")

    example: Example = {"amount": 2500, "per": "player"}


class PotSerializer(StrictSerializer):
    needs_for = True

    name = name_field(required=False, help_text="By default, what it is for.")
    amount = amount_field(help_text="What it costs to join.")
    stage = serializers.IntegerField(
        min_value=1, max_value=MAX_STAGES, required=False, help_text="By default the whole event."
    )

    example: Example = {"name": "High game", "amount": 500, "for": "high_game"}

    def get_fields(self) -> dict[str, Any]:
        # Python keeps the word for itself, so it cannot be declared with the rest.
        return super().get_fields() | {"for": Choice(list(MEASURES), required=self.needs_for)}


class PrizeSerializer(PotSerializer):
    """It has an `amount` or a `percent`, and a `place` or a `for`."""

    needs_for = False

    amount = amount_field(required=False)
    percent = Percent(required=False, help_text="Of what was collected, less refunds due.")
    place = serializers.IntegerField(min_value=1, max_value=MAX_ENTRIES, required=False)
    division = name_field(required=False, allow_blank=True, help_text="Only its entries compete.")

    example: Example = {"name": "Champions", "percent": 50, "place": 1}


def _list_of(item: type[StrictSerializer], most: int) -> Any:
    options: Any = {"many": True, "required": False, "max_length": most}
    return item(**options)


class MoneySettingsSerializer(StrictSerializer):
    currency = serializers.CharField(
        max_length=3, required=False, help_text="Such as USD. Every amount is in its minor unit."
    )
    fee = FeeSerializer(required=False, allow_null=True)
    buy_back_fee = amount_field(
        0, required=False, allow_null=True, help_text="Owed by an entry for each buy-back."
    )
    paid_only = serializers.BooleanField(
        required=False, help_text="The draw leaves out those who owe."
    )
    prizes = _list_of(PrizeSerializer, MAX_PRIZES)
    pots = _list_of(PotSerializer, MAX_POTS)
    full_field = serializers.IntegerField(
        min_value=1,
        max_value=MAX_ENTRIES,
        required=False,
        allow_null=True,
        help_text="With fewer entries, fixed prizes shrink in proportion.",
    )
    round_prizes_to = amount_field(required=False, help_text="100 pays whole dollars.")
