"""A tournament's fee, prizes and pots in words. They are taken as the API has them."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any

from django.contrib.humanize.templatetags.humanize import ordinal
from django.utils import dateformat, timezone

from tournaments.engine.money.contests import MEASURES
from tournaments.money.amounts import show_amount

Setting = Mapping[str, Any]
PER = {"player": "a player", "entry": "an entry"}


def fee_in_words(fee: Setting, currency: str) -> str:
    """Such as "$25 a player". A closing date for the early price is in the current time zone."""
    words = f"{show_amount(fee['amount'], currency)} {PER[fee['per']]}"
    if "early_until" not in fee:
        return words
    until = timezone.localtime(datetime.fromisoformat(fee["early_until"]))
    early = show_amount(fee["early_amount"], currency)
    return f"{words}, or {early} if entered by {dateformat.format(until, 'j F, g:i a')}"


def worth_in_words(prize: Setting, currency: str) -> str:
    """Such as "$500" or "45%"."""
    return f"{prize['percent']}%" if "percent" in prize else show_amount(prize["amount"], currency)


def contest_in_words(prize: Setting) -> str:
    """What a prize or a pot is for, such as "1st place" or "Most wins in stage 1, Seniors"."""
    words = MEASURES[prize["for"]] if "for" in prize else f"{ordinal(prize['place'])} place"
    words += f" in stage {prize['stage']}" if "stage" in prize else ""
    return f"{words}, {prize['division']}" if "division" in prize else words


def contest_if_unsaid(prize: Setting) -> str:
    """What it is for, unless that is its name."""
    return "" if (words := contest_in_words(prize)) == prize["name"] else words
