import pytest

from scorekeeper.errors import InvalidError
from tournaments.money.amounts import parse_amount, show_amount


@pytest.mark.parametrize(
    ("typed", "currency", "amount"),
    [
        ("25", "USD", 2500),
        (" $25.00 ", "USD", 2500),
        ("1,250", "USD", 125000),
        ("$ 1,250.5", "USD", 125050),
        ("19.99", "USD", 1999),
        (".5", "USD", 50),
        ("25 usd", "USD", 2500),
        ("$25", "CAD", 2500),
        ("12.50€", "EUR", 1250),
        ("¥1,250", "JPY", 1250),
        ("1.234", "KWD", 1234),
    ],
)
def test_amounts_are_read_as_people_type_them(typed, currency, amount):
    assert parse_amount(typed, currency) == amount
    assert parse_amount(show_amount(amount, currency), currency) == amount


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        *((each, "not an amount") for each in ("ten", "NaN", "1e3", "25,00", "1.2.3", "-5", ".")),
        ("9" * 5000, "not an amount"),
        ("€25", "Amounts here are in USD, so leave out “€”."),
        ("25 CAD", "leave out “CAD”"),
        ("25.001", r"Nothing smaller than \$0.01"),
        ("1000000001", r"The most that it can be is \$1,000,000,000."),
    ],
    ids=lambda value: value[:12],
)
def test_what_is_no_amount_is_refused_with_the_reason(typed, why):
    with pytest.raises(InvalidError, match=why):
        parse_amount(typed, "USD")


def test_whole_amounts_are_shown_without_cents():
    shown = [show_amount(amount, "USD") for amount in (0, 2500, 125050, -300)]

    assert shown == ["$0", "$25", "$1,250.50", "−$3"]
