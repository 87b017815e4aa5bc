"""Numbers and lists as they are written in a sentence."""

from collections.abc import Sequence

from rules.options import Rules


def counted(count: int, noun: str) -> str:
    """A count with its noun: "1 bag", "3 bags"."""
    return f"{count} {noun}" if abs(count) == 1 else f"{count} {noun}s"


def number(points: int) -> str:
    """With a real minus sign, because a hyphen is easily missed in print."""
    return str(points).replace("-", "−")


def listed(items: Sequence[str], conjunction: str) -> str:
    """One or more items, as in "a, b or c"."""
    *others, last = items
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def trick(rules: Rules) -> str:
    """The table's word for one trick."""
    return rules.trick_word.removesuffix("s")
