"""Read a hand, or a game's starting scores, from JSON. What is impossible is refused."""

from collections.abc import Callable
from dataclasses import fields
from typing import TypeVar

from rules import values
from rules.errors import RulesError, inside
from rules.hand import Adjustment, Bid, Hand, Renege
from rules.options import Rules
from rules.sheet import Tally

HAND_FIELDS = tuple(field.name for field in fields(Hand))
MAX_RULINGS = 20

T = TypeVar("T")


def parse_hand(rules: Rules, data: object) -> Hand:
    given = values.record(data, HAND_FIELDS, "A hand")
    given = {name: value for name, value in given.items() if value is not None and value != []}
    hand = Hand(
        bids=_by_side(rules, given, "bids", _bid),
        tricks=_by_side(rules, given, "tricks", _tricks),
        blind=tuple(sorted(set(_each(rules, given, "blind", _side)))),
        reneges=_each(rules, given, "reneges", _renege),
        adjustments=_each(rules, given, "adjustments", _adjustment),
        time_called=_flag(given, "time_called"),
        misdeal=_flag(given, "misdeal"),
        override=_flag(given, "override"),
    )
    if hand.misdeal:
        if hand != Hand(misdeal=True, time_called=hand.time_called, override=hand.override):
            raise RulesError("A misdeal has no bids, tricks or rulings.", "misdeal")
        return hand
    if not hand.bids and not hand.tricks:
        raise RulesError("A hand needs its bids, or to be marked as a misdeal.", "bids")
    _check_tricks(rules, hand)
    _check_blind(rules, hand)
    _check_reneges(rules, hand)
    return hand


def parse_start(rules: Rules, data: object) -> tuple[Tally, ...]:
    """Where each side stood before the first hand, for a game begun on paper."""
    given = values.record({} if data is None else data, ("scores", "bags"), "The start")

    def column(name: str, what: str, low: int, high: int) -> list[int]:
        with inside(name):
            numbers = values.one_a_side(given.get(name, [0] * rules.sides), rules.sides, name)
            return [values.whole_number(number, low, high, what) for number in numbers]

    scores = column("scores", "A score", -values.MAX_POINTS, values.MAX_POINTS)
    bags = column("bags", "A count of bags", 0, (rules.bag_limit or values.MAX_POINTS) - 1)
    return tuple(
        Tally(score, count, all_bags=count) for score, count in zip(scores, bags, strict=True)
    )


def _by_side(
    rules: Rules, given: dict[str, object], name: str, read: Callable[[Rules, object, bool], T]
) -> tuple[tuple[T, ...], ...]:
    if name not in given:
        return ()
    with inside(name):
        sides = values.one_a_side(given[name], rules.sides, name)
    result = []
    for side, value in enumerate(sides):
        with inside(name, side):
            if isinstance(value, list) and len(value) != rules.partners:
                raise RulesError(
                    f"A side's {name} are one value, or a list of {rules.partners}: one a player."
                )
            parts = value if isinstance(value, list) else [value]
            result.append(tuple(read(rules, part, len(parts) < rules.partners) for part in parts))
    return tuple(result)


def _each(
    rules: Rules, given: dict[str, object], name: str, read: Callable[[Rules, object], T]
) -> tuple[T, ...]:
    with inside(name):
        listed = values.items(given.get(name, []), MAX_RULINGS, name)
    result = []
    for index, value in enumerate(listed):
        with inside(name, index):
            result.append(read(rules, value))
    return tuple(result)


def _flag(given: dict[str, object], name: str) -> bool:
    with inside(name):
        return values.flag(given.get(name, False), name)


def _bid(rules: Rules, value: object, for_team: bool) -> Bid:
    bid: Bid
    if isinstance(value, str):
        if value not in ("nil", "blind_nil"):
            raise RulesError(f"A bid is a number, 'nil' or 'blind_nil', not {values.quote(value)}.")
        bid = "nil" if value == "nil" else "blind_nil"
    else:
        bid = values.whole_number(value, 0, rules.tricks_per_hand, "A bid")
        if bid or not rules.zero_is_nil:
            return bid
        bid = "nil"
    if getattr(rules, bid) is None:
        raise RulesError(f"These rules have no {bid.replace('_', ' ')} bid.")
    if for_team:
        raise RulesError("Nil is one player's bid: give each partner's bid.")
    return bid


def _tricks(rules: Rules, value: object, _for_team: bool) -> int:
    return values.whole_number(value, 0, rules.tricks_per_hand, f"A count of {rules.trick_word}")


def _side(rules: Rules, value: object) -> int:
    return values.whole_number(value, 0, rules.sides - 1, "The side")


def _renege(rules: Rules, value: object) -> Renege:
    given = values.record(value, ("side", "player"), "A renege")
    side = _side(rules, given.get("side"))
    if given.get("player") is None:
        return Renege(side)
    return Renege(side, values.whole_number(given["player"], 0, rules.partners - 1, "The player"))


def _adjustment(rules: Rules, value: object) -> Adjustment:
    given = values.record(value, ("side", "points", "tricks", "reason"), "A ruling")
    side = _side(rules, given.get("side"))
    reason = values.text(given.get("reason", ""), "The reason")
    points, tricks = given.get("points"), given.get("tricks")
    if (points is None) == (tricks is None):
        raise RulesError("A ruling gives either points or tricks.")
    if tricks is None:
        most = values.MAX_POINTS
        return Adjustment(side, reason, points=values.whole_number(points, -most, most, "Points"))
    most = rules.tricks_per_hand
    return Adjustment(side, reason, tricks=values.whole_number(tricks, -most, most, "Tricks"))


def _check_tricks(rules: Rules, hand: Hand) -> None:
    total = sum(map(sum, hand.tricks))
    if hand.tricks and total != rules.tricks_per_hand:
        raise RulesError(
            f"The {rules.trick_word} add up to {total}, but a hand has {rules.tricks_per_hand}.",
            "tricks",
        )
    for side, tricks in enumerate(hand.tricks):
        if hand.nils(side) and len(tricks) < rules.partners:
            raise RulesError(
                f"A side with a nil gives each partner's {rules.trick_word}.", "tricks", side
            )


def _check_blind(rules: Rules, hand: Hand) -> None:
    if hand.blind and rules.blind_bid == "off":
        raise RulesError("These rules have no blind bids.", "blind")
    if any(hand.contract(side) is None for side in hand.blind):
        raise RulesError("Only a side that bid a number can have bid it blind.", "blind")


def _check_reneges(rules: Rules, hand: Hand) -> None:
    for index, renege in enumerate(hand.reneges):
        if renege.player is None and rules.partners > 1 and hand.nils(renege.side):
            raise RulesError(
                "That side has a nil, so say which player reneged.", "reneges", index, "player"
            )
