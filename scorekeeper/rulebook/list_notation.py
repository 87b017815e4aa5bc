"""The options that hold a list, as the text that a person types and reads in a form."""

import re
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from rules.errors import RulesError
from rules.values import quote
from scorekeeper.rulebook.card_words import read_card
from scorekeeper.wording import counted

# Such as 1500 or 1,500, and never part of a longer number.
NUMBER = r"(?<!\d)(?<!\d[.,])(?:\d{1,3},\d{3}|\d{1,9})(?![.,]?\d)"
PENALTY = re.compile(
    rf"(.+?) ?(:| costs| earns| [-–—] )? ?([-−–+]?)({NUMBER}) ?(point|trick|book)s?\.?",
    re.IGNORECASE,
)
LOSS_FIRST = re.compile(r"\b(loses|set)\b.*\b(wins|made)\b", re.IGNORECASE)


class Notation(NamedTuple):
    """`read` gives None for text that it cannot make out."""

    write: Callable[[Any], str]
    read: Callable[[str], object]
    example: str
    one_a_line: bool = False


def write_items(name: str, items: Sequence[object]) -> list[str]:
    """Each of an option's JSON items, on one line."""
    return [" ".join(NOTATIONS[name].write(item).splitlines()) for item in items]


def write_list(name: str, items: Sequence[object]) -> str:
    return ("\n" if NOTATIONS[name].one_a_line else ", ").join(write_items(name, items))


def read_list(name: str, text: str) -> list[object]:
    """The option's JSON items. The engine has yet to check them."""
    notation = NOTATIONS[name]
    parts = text.splitlines() if notation.one_a_line else re.split(r"[,;]|\band\b", text)
    items = []
    for part in filter(None, map(str.strip, parts)):
        if (item := notation.read(part)) is None:
            message = f"{quote(part)} could not be read. Write it like this: {notation.example}"
            raise RulesError(message, name)
        items.append(item)
    return items


def _write_card(card: str) -> str:
    return card.replace("_", " ")


def _read_number(text: str) -> int:
    return int(text.replace(",", ""))


def _read_bid(text: str) -> int | None:
    return int(text) if re.fullmatch(NUMBER, text) else None


def _write_bid_value(value: dict[str, int]) -> str:
    blind = "Blind " if value.get("blind") else ""
    return f"{blind}{value['bid']} wins {value['made']}, loses {-value['set']}"


def _read_bid_value(text: str) -> dict[str, int] | None:
    if len(numbers := re.findall(NUMBER, text)) != 3:
        return None
    bid, won, lost = map(_read_number, numbers)
    if LOSS_FIRST.search(text):
        won, lost = lost, won
    return {"bid": bid, "made": won, "set": -lost, "blind": "blind" in text.lower()}


def _write_penalty(penalty: dict[str, Any]) -> str:
    unit = "point" if "points" in penalty else "trick"
    amount = penalty[f"{unit}s"]
    return f"{penalty['name']}: {'+' if amount > 0 else ''}{counted(abs(amount), unit)}"


def _read_penalty(text: str) -> dict[str, object] | None:
    """A penalty takes away, unless it has a plus sign or "earns", as on the rule sheet."""
    if not (found := PENALTY.fullmatch(text)):
        return None
    name, verb, sign, amount, word = found.groups()
    unit = "points" if word.lower() == "point" else "tricks"
    adds = sign == "+" or (verb or "").lower() == " earns"
    return {"name": name, unit: _read_number(amount) * (1 if adds else -1)}


NOTATIONS = {
    "top_trumps": Notation(_write_card, read_card, "big joker, little joker, 2S"),
    "cards_removed": Notation(_write_card, read_card, "2H, 2C"),
    "forbidden_bids": Notation(str, _read_bid, "9, 11"),
    "bid_values": Notation(_write_bid_value, _read_bid_value, "13 wins 200, loses 200", True),
    "penalties": Notation(_write_penalty, _read_penalty, "Table talk: 3 tricks", True),
    "own_rules": Notation(str, str, "No phones at the table.", True),
}
