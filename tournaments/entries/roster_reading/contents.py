"""What a column's cells hold, whatever its heading says."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from enum import Enum, auto

from scorekeeper.files.table import Row
from scorekeeper.names import folded
from tournaments.entries.roster_reading.answers import is_nobody
from tournaments.entries.roster_reading.names import DATE, JOINERS, take_contacts
from tournaments.entries.roster_reading.statuses import is_status

SAMPLED = 200
NUMBER = re.compile(r"[#$£€-]?[\d.,]+ ?[$£€%]?")
TICK = re.compile(r"yes|no|y|n|x|true|false|paid|unpaid|checked|[✓✔✅☑✗❌]", re.IGNORECASE)
TOTAL = re.compile(
    r"((grand |sub-?)?totals?|average)"
    r"( (of )?(teams|players|entries|people|attendees|paid|due|collected))?"
    r"[\s:=]*([$£€]?\d[\d.,]*( \w+)?)?",
    re.IGNORECASE,
)
COUNT = re.compile(r"\d+ \w+")


class Content(Enum):
    NOTHING = auto()
    CONTACTS = auto()
    # Numbers, dates, ticks and statuses.
    FACTS = auto()
    TEXT = auto()


def sample(rows: Sequence[Row], column: int) -> list[str]:
    """The column's first cells that are not empty."""
    return [cell[:SAMPLED] for row in rows[:SAMPLED] if (cell := row.cell(column))]


def content_of(cells: Sequence[str]) -> Content:
    if not cells:
        return Content.NOTHING
    if most(not take_contacts(cell)[0] for cell in cells):
        return Content.CONTACTS
    return Content.FACTS if most(map(is_fact, cells)) else Content.TEXT


def is_fact(cell: str) -> bool:
    found = NUMBER.fullmatch(cell) or TICK.fullmatch(cell) or DATE.match(cell)
    return bool(found) or is_status(cell)


def names_in(cells: Sequence[str]) -> list[str]:
    """The cells that could be a player's name."""
    named = (cell for cell in cells if not is_fact(cell) and not is_nobody(cell))
    return [cell for cell in named if take_contacts(cell)[0]]


def are_choices(cells: Sequence[str]) -> bool:
    """Whether a few answers come up again and again, as people's names do not."""
    return len(cells) > 2 and 2 * len(set(map(folded, cells))) <= len(cells) + 1


def are_full_names(cells: Sequence[str]) -> bool:
    """Whether the cells are written like "Ann Lee", and differ as names do."""
    shapes = (JOINERS.split(cell)[0].split() for cell in names_in(cells))
    alike = most(1 < len(s) < 5 and s[0].istitle() and s[-1][0].isupper() for s in shapes)
    return alike and len(set(cells)) > 1 and not are_choices(names_in(cells))


def are_pairs(cells: Sequence[str]) -> bool:
    return most(bool(JOINERS.search(cell)) for cell in cells)


def come_in_twos(cells: Sequence[str]) -> bool:
    return most(count > 1 for count in Counter(map(folded, cells)).values())


def is_total(row: Row) -> bool:
    """A team may be called "Total", but then its players stand beside it."""
    labels = [cell for cell in row.cells if TOTAL.fullmatch(cell[:SAMPLED])]
    others = (cell[:SAMPLED] for cell in row.cells if cell and cell not in labels)
    return bool(labels) and all(is_fact(cell) or COUNT.fullmatch(cell) for cell in others)


def most(facts: Iterable[bool]) -> bool:
    counted = Counter(facts)
    return counted[True] > counted[False]
