"""What a score sheet's column heading means: "Us bid", "Books won (Them)", "Running total"."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from scorekeeper.files.text import words

Field = Literal[
    "hand",
    "side",
    "player",
    "rulings",
    "bid",
    "tricks",
    "blind",
    "renege",
    "adjustment",
    "points",
    "total",
    "bags",
]

OF_THE_ROW: dict[Field, str] = {
    "hand": r"(hand|round|deal)( (no|number|num))?|no|#",
    "side": r"(side|team|pair)( name)?",
    "player": r"player( name)?|name",
    "rulings": r"rulings?",
}
OF_A_SIDE: dict[Field, str] = {
    "bid": r"((tricks|books) )?bids?|contract",
    "tricks": r"(tricks?|books?)( (won|taken|made))?|won|took|taken|made|got|actual",
    "blind": r"blind",
    "renege": r"renege[sd]?",
    "adjustment": r"adjustments?",
    "total": r"(running|cumulative|total|game) (total|score|points)|total|running",
    "points": r"((hand|round) )?(points|pts|score)( won)?|(hand|round) total",
    "bags": r"(total )?(sand)?bags?",
}
WORD = "|".join(f"(?P<{field}>{pattern})" for field, pattern in OF_A_SIDE.items())
# In the order tried, so that a team called Bid Masters keeps its name.
SHAPES = [
    re.compile(shape, re.IGNORECASE)
    for shape in (
        rf"(?:{WORD})\W*",
        rf"(?P<owner>.+): ?(?:{WORD})",
        rf"(?P<owner>.+?)\W{{1,4}}(?:{WORD})\W*",
        rf"(?:{WORD})(?:\W+(?:for |by )?|(?=\d))(?P<owner>.+)",
        rf"(?P<owner>.+?)\W{{1,4}}(?:{WORD})\W*(?:p|player )?[12]\)?",
    )
]
# "Total bid" is the whole table's, and belongs to no side.
SUMS = (["total"], ["sum"], ["table"], ["check"])
LONGEST = 200


class Heading(NamedTuple):
    field: Field
    owner: str = ""


def read_headings(cells: Sequence[str]) -> dict[int, Heading]:
    """By column. "Good Books bid" is Good's, unless another heading names Good Books."""
    headings = {index: found for index, cell in enumerate(cells) if (found := read_heading(cell))}
    owners = {heading.owner for heading in headings.values()} - {""}
    for index, heading in headings.items():
        if (longer := cells[index].rpartition(" ")[0]) in owners:
            headings[index] = heading._replace(owner=longer)
    return headings


def read_heading(cell: str) -> Heading | None:
    text = " ".join(cell.replace("_", " ").split())
    if not text or len(text) > LONGEST:
        return None
    for field, pattern in OF_THE_ROW.items():
        if re.fullmatch(pattern, " ".join(words(text)) or text):
            return Heading(field)
    if not re.search(WORD, text, re.IGNORECASE):
        return None
    for shape in SHAPES:
        if found := shape.fullmatch(text):
            field = next(field for field in OF_A_SIDE if found[field])
            owner = found.groupdict().get("owner", "")
            if ":" in text:
                return Heading(field, owner)
            owner = re.sub(r"['’]s$", "", owner.strip("()[] "))
            return None if words(owner) in SUMS else Heading(field, owner)
    return None


def key(name: str) -> str:
    """Equal for two spellings of one name."""
    return " ".join(words(name)) or name
