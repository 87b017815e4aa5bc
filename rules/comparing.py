"""Whether two entries tell of the same hand, though one is by team and the other by player."""

from collections import Counter
from collections.abc import Sequence

from rules.hand import Adjustment, Bid, Hand, Renege

BySide = Sequence[Sequence[Bid]]


def same_hand(one: Hand, other: Hand) -> bool:
    """`override` is no part of what was played, so it is not compared."""
    return (
        same_bids(one, other)
        and _agree(one.tricks, other.tricks)
        and _rulings(one) == _rulings(other)
        and (one.time_called, one.misdeal) == (other.time_called, other.misdeal)
    )


def same_bids(one: Hand, other: Hand) -> bool:
    return one.blind == other.blind and _agree(one.bids, other.bids)


def keeps_rulings(hand: Hand, earlier: Hand) -> bool:
    return _rulings(earlier) <= _rulings(hand)


def _agree(one: BySide, other: BySide) -> bool:
    """A team's number agrees with any two of its players' that add up to it."""
    return len(one) == len(other) and all(
        ours == theirs or (len(ours) != len(theirs) and _total(ours) == _total(theirs))
        for ours, theirs in zip(one, other, strict=True)
    )


def _total(values: Sequence[Bid]) -> int | None:
    """None where there is a nil, which only a player can bid."""
    numbers = [value for value in values if isinstance(value, int)]
    return sum(numbers) if len(numbers) == len(values) else None


def _rulings(hand: Hand) -> Counter[Renege | Adjustment]:
    """Which partner reneged changes the score only on a side with a nil."""
    reneges = (
        Renege(each.side, (each.player or 0) if hand.nils(each.side) else None)
        for each in hand.reneges
    )
    return Counter([*reneges, *hand.adjustments])
