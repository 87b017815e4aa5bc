"""What the history says of money. The feed keeps every "payment." kind from read-only tokens."""

from collections.abc import Callable
from typing import Any

from scorekeeper.models import Event
from scorekeeper.sentences import Sentences, shown_names
from scorekeeper.wording import bidi_safe
from tournaments.money.amounts import show_amount
from tournaments.money.wording import fee_in_words, worth_in_words

METHODS = {"cash": " in cash", "card": " by card", "transfer": " by transfer", "other": ""}
SETTINGS = {
    "currency": "Currency",
    "fee": "Entry fee",
    "buy_back_fee": "Buy-back",
    "paid_only": "Only those who have paid are drawn",
    "prizes": "Prizes",
    "pots": "Pots",
    "full_field": "Full field",
    "round_prizes_to": "Prizes are rounded down to",
}


def _with_amount(template: str) -> Callable[[Event], str]:
    def words(event: Event) -> str:
        name, *pot = shown_names(event)
        return template.format(
            name,
            amount=show_amount(abs(event.after["amount"]), event.after["currency"]),
            how=METHODS[event.after.get("method", "other")] + "".join(f" for {p}" for p in pot),
        )

    return words


def _changed(event: Event) -> str:
    was, now = event.facts["currencies"]
    lines = (
        f"{label}: was {_setting(name, event.before[name], was)}, "
        f"now {_setting(name, event.after[name], now)}"
        for name, label in SETTINGS.items()
        if name in event.after
    )
    return ". ".join(lines)


def _setting(name: str, value: Any, currency: str) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if not value:
        return "none"
    if name == "fee":
        how = f" ({value['how_to_pay']})" if "how_to_pay" in value else ""
        return fee_in_words(value, currency) + how
    if isinstance(value, list):
        return " + ".join(f"{bidi_safe(p['name'])} {worth_in_words(p, currency)}" for p in value)
    return str(value) if name in ("currency", "full_field") else show_amount(value, currency)


SENTENCES: Sentences = {
    "money.changed": _changed,
    "payment.missing": _with_amount("{0} is left out of the draw, owing {amount}"),
    "payment.refunded": _with_amount("{0} is refunded {amount}{how}"),
    "payment.taken": _with_amount("{0} paid {amount}{how}"),
    "payout.handed_over": _with_amount("{0} is handed {amount}"),
    "payout.taken_back": _with_amount("{amount} is taken back from {0}"),
}
