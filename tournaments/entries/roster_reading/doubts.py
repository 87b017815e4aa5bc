"""What is odd about a roster's rows, and the warnings that say so."""

from collections.abc import Iterable
from typing import NamedTuple

from scorekeeper.wording import bidi_safe, listed

MOST_LISTED = 8


class Doubt(NamedTuple):
    """Doubts of one `kind` share a warning, so that they do not bury the others."""

    row: int
    cause: str
    kind: str = ""
    name: str = ""
    # Whoever is left out is named, however many they are.
    always_listed: bool = False


def quoted(name: str) -> str:
    """In full, since two long names may differ only in their last word."""
    return f"“{bidi_safe(' '.join(name.split()))}”"


def as_warnings(doubts: Iterable[Doubt]) -> list[str]:
    """In the order of their rows."""
    groups: dict[object, list[Doubt]] = {}
    for doubt in sorted(doubts, key=lambda doubt: doubt.row):
        groups.setdefault(doubt.kind or doubt, []).append(doubt)
    return [f"Row {first.row}: {first.cause}{_likewise(rest)}" for first, *rest in groups.values()]


def _likewise(doubts: list[Doubt]) -> str:
    if not doubts:
        return ""
    named = doubts if doubts[0].always_listed else doubts[:MOST_LISTED]
    places = [f"{quoted(d.name)} (row {d.row})" if d.name else f"row {d.row}" for d in named]
    if more := len(doubts) - len(named):
        places.append(f"{more:,} more")
    return f" The same goes for {listed(places, 'and')}."
