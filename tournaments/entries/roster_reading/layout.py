"""A roster's cells, sorted by the roles of their columns."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from scorekeeper.files.errors import FileError
from scorekeeper.files.table import Row
from scorekeeper.names import is_visible
from scorekeeper.sheets.notation import shown
from tournaments.entries.roster_reading.answers import is_nobody
from tournaments.entries.roster_reading.columns import NAMING
from tournaments.entries.roster_reading.doubts import Doubt, quoted
from tournaments.entries.roster_reading.headings import read_heading
from tournaments.entries.roster_reading.names import take_contacts
from tournaments.entries.roster_reading.people import Person, find_people
from tournaments.entries.roster_reading.statuses import (
    Status,
    starts_waiting_list,
    status_of,
    take_status,
)

LONGEST_CELL = 300
LEFTOVERS = re.compile(r"</?\w+>|&\w+;|\*\*|^#[A-Z/0]+[!?]$")
# Names that have been through the wrong code page: "RenÃ©e", "RenŽe", "OÕNeil", "Si‰n", "Òóçû".
GARBLED = re.compile(r"\ufffd|â€|Ã[\x80-\xbf]|[a-z][À-ÞŽ]|[OD]Õ|[a-z][\u2018‰‡]|œ–|ƒ|[À-ÿ]{4}")


@dataclass
class Cells:
    """One row. `left_out` or `unsure` holds the status that makes it so."""

    row: int
    team: str = ""
    people: list[str] = field(default_factory=list)
    pairs: list[str] = field(default_factory=list)
    lines: list[str] = field(default_factory=list)
    contacts: list[str] = field(default_factory=list)
    left_out: str = ""
    unsure: str = ""
    doubts: list[Doubt] = field(default_factory=list)


class Layout:
    def __init__(
        self, header: Row, roles: Sequence[str], stand_ins: Mapping[int, Sequence[Person]]
    ) -> None:
        self.header, self.roles = header, roles
        people = find_people(roles, [read_heading(header.cell(at)) for at in range(len(roles))])
        # Each player's own columns, and then any unread ones that name the same person.
        self.people = [
            [person, *(s for s in stand_ins.get(person.column, ()) if roles[s.column] == "ignore")]
            for person in people
        ]
        spare = {at for sources in self.people for source in sources for at in source.columns}
        self.named = spare | {at for at, role in enumerate(roles) if role in NAMING}

    def read(self, rows: Sequence[Row]) -> Iterator[Cells]:
        section = ""
        for row in rows:
            if row is not rows[-1] and starts_waiting_list(row.cells):
                section = "".join(row.cells).rstrip(":")
            else:
                yield self._sort(row, Cells(row.number, left_out=section))

    def _sort(self, row: Row, cells: Cells) -> Cells:
        texts = [self._name(row, column, cells) for column in range(len(self.roles))]
        names = Row(row.number, tuple(texts))
        for sources in self.people:
            given = (source.name(names) for source in sources)
            cells.people.append(next((name for name in given if not is_nobody(name)), ""))
        for role, text in zip(self.roles, texts, strict=True):
            if role == "team":
                cells.team = cells.team or text
            elif role in ("players", "entry") and text:
                (cells.pairs if role == "players" else cells.lines).append(text)
        return cells

    def _name(self, row: Row, column: int, cells: Cells) -> str:
        """The name in a cell, once its contact details and status have gone to `cells`."""
        cell, role = row.cell(column), self.roles[column]
        if role == "status":
            self._note_status(cell, self.header.cell(column), cells)
        elif role != "ignore" and len(cell) > LONGEST_CELL:
            raise FileError(f"{shown(cell)} is longer than {LONGEST_CELL} characters.", row.number)
        elif role == "contact":
            cells.contacts.append(" ".join(cell.split()))
        if column not in self.named or not is_visible(cell):
            return ""
        cell, contacts = take_contacts(cell[:LONGEST_CELL])
        cell, status = take_status(cell)
        cells.contacts += contacts
        cells.left_out = cells.left_out or status
        if role != "ignore":
            cells.doubts += _oddities(cell, role, row.number)
        return cell

    def _note_status(self, cell: str, heading: str, cells: Cells) -> None:
        status = status_of(cell, heading)
        # "No" or a date means nothing without its heading.
        speaks = len(cell) > len("false") and cell[0].isalpha()
        said = cell if speaks or not heading else f"{heading}: {cell}"
        if status is Status.OUT:
            cells.left_out = cells.left_out or said
        elif status is Status.UNSURE:
            cells.unsure = cells.unsure or said


def _oddities(cell: str, role: str, row: int) -> Iterator[Doubt]:
    if GARBLED.search(cell):
        advice = "If its letters are wrong, save the file as “CSV UTF-8” or .xlsx."
        yield Doubt(row, f"Check {quoted(cell)}. {advice}", advice, cell)
    elif LEFTOVERS.search(cell) or ("\n" in cell and role != "players"):
        yield Doubt(row, f"Check {quoted(cell)}: it does not look like one name.", "odd", cell)
