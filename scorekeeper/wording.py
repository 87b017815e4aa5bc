"""Names, numbers and lists as they are written in a sentence."""

import re
from collections.abc import Sequence

from rules.options import Rules
from scorekeeper.names import shown_name

RIGHT_TO_LEFT = re.compile(
    "[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
)


def bidi_safe(name: str) -> str:
    """Isolated, if it is written right to left and would take the words beside it along."""
    name = shown_name(name)
    return f"\u2068{name}\u2069" if RIGHT_TO_LEFT.search(name) else name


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
