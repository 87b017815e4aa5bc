"""The items of the options that hold a list, and how each is read from JSON."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any, NamedTuple

from rules import values
from rules.cards import JOKERS, PACK
from rules.errors import RulesError, inside
from rules.values import MAX_POINTS, MAX_TRICKS

MAX_OWN_RULE = 300


@dataclass(frozen=True)
class BidValue:
    """What one exact bid scores, in place of its usual points."""

    bid: int
    made: int
    set: int
    blind: bool = False


@dataclass(frozen=True)
class Penalty:
    """A ruling that the pad offers by name, in points or in tricks."""

    name: str
    points: int | None = None
    tricks: int | None = None


class ListOf(NamedTuple):
    """Up to `most` items. Where there is a `key`, no two of them may share it."""

    read_item: Callable[[object, str], Any]
    most: int
    key: Callable[[Any], Hashable] | None = None

    def read(self, value: object, name: str) -> tuple[object, ...]:
        items: list[object] = []
        for index, given in enumerate(values.items(value, self.most, name)):
            with inside(index):
                item = self.read_item(given, name)
                if self.key and self.key(item) in map(self.key, items):
                    raise RulesError(f"{name} has {self.key(item)} twice: take one out.")
            items.append(item)
        return tuple(items)


def item_as_json(item: object) -> object:
    if isinstance(item, BidValue | Penalty):
        fields = vars(item).items()
        return {name: value for name, value in fields if value is not None and value is not False}
    return item


def _bid(value: object, name: str) -> int:
    return values.whole_number(value, 0, MAX_TRICKS, f"A bid in {name}")


def _bid_value(value: object, name: str) -> BidValue:
    given = values.record(value, ("bid", "made", "set", "blind"), f"An item of {name}")
    return BidValue(
        _bid(given.get("bid"), name),
        values.whole_number(given.get("made"), 0, MAX_POINTS, f"The score if made in {name}"),
        values.whole_number(given.get("set"), -MAX_POINTS, 0, f"The score if set in {name}"),
        values.flag(given.get("blind", False), f"“blind” in {name}"),
    )


def _card(value: object, name: str) -> str:
    if not isinstance(value, str) or value not in PACK:
        raise RulesError(f"{name} takes cards such as 2D, 10H or QS, not {values.quote(value)}.")
    return value


def _trump(value: object, name: str) -> str:
    if value == "AS":
        raise RulesError(f"{name} lists the cards above the ace of spades: take the ace out.")
    return str(value) if value in JOKERS else _card(value, name)


def _penalty(value: object, name: str) -> Penalty:
    given = values.record(value, ("name", "points", "tricks"), f"An item of {name}")
    called = values.text(given.get("name", ""), f"A name in {name}")
    units = [unit for unit in ("points", "tricks") if given.get(unit)]
    if not called or len(units) != 1:
        raise RulesError(f"Each of {name} needs a name, and either points or tricks other than 0.")
    (unit,) = units
    most = MAX_POINTS if unit == "points" else MAX_TRICKS
    amount = values.whole_number(given[unit], -most, most, f"The {unit} in {name}")
    return Penalty(called, **{unit: amount})


def _own_rule(value: object, name: str) -> str:
    if not (sentence := values.text(value, f"Each of {name}", MAX_OWN_RULE)):
        raise RulesError(f"One of {name} is empty: take it out.")
    return sentence


BID_VALUES = ListOf(_bid_value, 30, lambda item: f"a{' blind' * item.blind} bid of {item.bid}")
BIDS = ListOf(_bid, MAX_TRICKS, str)
TRUMPS = ListOf(_trump, 12, str)
CARDS_OUT = ListOf(_card, 24, str)
PENALTIES = ListOf(_penalty, 20, lambda item: values.quote(item.name))
OWN_RULES = ListOf(_own_rule, 40)
