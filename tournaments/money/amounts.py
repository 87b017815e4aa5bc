"""Amounts as people read and type them. Everywhere else they are whole minor units."""

import re
from decimal import Decimal
from functools import lru_cache
from string import ascii_uppercase

from babel import numbers
from babel.core import get_global

from scorekeeper.errors import InvalidError
from tournaments.models.money import MAX_AMOUNT

# The pages are in English, so a comma groups thousands whatever the currency.
LOCALE = "en"
TYPED = re.compile(r"([^\d\s.,+−-]*)\s*([0-9.,]{1,20})\s*([^\d\s.,]*)")


def currencies_in_use() -> set[str]:
    territories = get_global("territory_currencies")
    return {code for each in territories for code in numbers.get_territory_currencies(each)}


def in_major_units(amount: int, currency: str) -> Decimal:
    return Decimal(amount).scaleb(-numbers.get_currency_precision(currency))


@lru_cache(maxsize=1024)
def show_amount(amount: int, currency: str) -> str:
    """Such as "$25", "$1,250.50" or "−$3"."""
    major = in_major_units(amount, currency)
    whole = major == int(major)
    pattern = "¤#,##0" if whole else None
    text = numbers.format_currency(major, currency, pattern, LOCALE, currency_digits=not whole)
    return text.replace("-", "−")


def parse_amount(text: str, currency: str) -> int:
    """Read "25", "$25.00" or "1,250". Refuses "25,00", which could be either of two amounts."""
    not_a_number = InvalidError("That is not an amount. Type it like 25, 25.50 or 1,250.")
    if not (found := TYPED.fullmatch(text.strip())):
        raise not_a_number
    before, digits, after = found.groups()
    symbol = numbers.get_currency_symbol(currency, LOCALE)
    # Where the symbol is CA$, people type $.
    ours = {"", currency, symbol.upper(), symbol.lstrip(ascii_uppercase)}
    if other := next((mark for mark in (before, after) if mark.upper() not in ours), None):
        raise InvalidError(f"Amounts here are in {currency}, so leave out “{other[:20]}”.")
    try:
        major = numbers.parse_decimal(digits, LOCALE, strict=True)
    except numbers.NumberFormatError:
        raise not_a_number from None
    amount = major.scaleb(numbers.get_currency_precision(currency))
    if amount != int(amount):
        raise InvalidError(f"Nothing smaller than {show_amount(1, currency)} can be paid.")
    if amount > MAX_AMOUNT:
        raise InvalidError(f"The most that it can be is {show_amount(MAX_AMOUNT, currency)}.")
    return int(amount)
