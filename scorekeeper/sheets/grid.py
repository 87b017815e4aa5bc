"""A score sheet's cells, gathered hand by hand, whichever way its rows are laid out."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import NamedTuple

from scorekeeper.files.errors import FileError
from scorekeeper.files.table import Row, Table
from scorekeeper.sheets.headings import Field, key, read_heading, read_headings
from scorekeeper.sheets.notation import is_blank, number_in, shown
from scorekeeper.sheets.preamble import is_labelled

# Room for a sheet that changes every rule, and fills every list.
ROWS_ABOVE_HEADINGS = 200
MOST_PLAYERS = 4
NO_HANDS = "There are headings, but no hands below them."


@dataclass(frozen=True)
class Column:
    """`owner` is the name in the heading, and `group` a name written above it."""

    index: int
    heading: str
    field: Field
    owner: str = ""
    group: str = ""


class Cell(NamedTuple):
    row: int
    heading: str
    text: str


class Record(NamedTuple):
    """One hand's cells that are not blank."""

    row: int
    cells: dict[Column, Cell]

    def under(self, columns: Sequence[Column], field: Field) -> list[Cell]:
        return [self.cells[c] for c in columns if c.field == field and c in self.cells]


class Grid(NamedTuple):
    above: Sequence[Row]
    heading_row: int
    columns: list[Column]
    records: list[Record]
    unread: list[str]


def find_headings(table: Table) -> int | None:
    """The position of the first row that names both bids and tricks."""
    for position, row in enumerate(table.rows[:ROWS_ABOVE_HEADINGS]):
        fields = {heading.field for cell in row.cells if (heading := read_heading(cell))}
        if {"bid", "tricks"} <= fields and ("hand" in fields or not is_labelled(row)):
            return position
    return None


def read_grid(table: Table, position: int) -> Grid:
    above, headings, rows = table.rows[:position], table.rows[position], table.rows[position + 1 :]
    # Long sheets repeat their headings on each page.
    rows = tuple(row for row in rows if row.cells != headings.cells)
    if rows and _are_names_below(headings, rows[0]):
        headings, rows = _with_names(headings, rows[0]), rows[1:]
    over = above[-1] if above and not is_labelled(above[-1]) else Row(0, ())
    columns = [
        Column(index, headings.cell(index), *heading, group=over.cell(index))
        for index, heading in read_headings(headings.cells).items()
    ]
    read = {column.index for column in columns}
    unread = [cell for index, cell in enumerate(headings.cells) if cell and index not in read]
    if table.separator == ",":
        _check_widths(headings, rows)
    records = [_record(row, columns) for row in rows]

    count = Counter(column.field for column in columns)
    if count["bid"] == 1 and (count["side"] or count["player"]):
        columns, records = _gather_hands(columns, records)
        if not records:
            raise FileError(NO_HANDS, headings.number)
    return Grid(above, headings.number, columns, records, unread)


def unmerged(cells: list[str]) -> list[str]:
    """A merged cell holds its text in its first column only: repeat it in the others."""
    filled: accumulate[str] = accumulate(cells, lambda before, cell: cell or before)
    return list(filled)


def _record(row: Row, columns: Sequence[Column]) -> Record:
    cells = {c: Cell(row.number, c.heading, row.cell(c.index)) for c in columns}
    return Record(row.number, {c: cell for c, cell in cells.items() if not is_blank(cell.text)})


def _check_widths(headings: Row, rows: Sequence[Row]) -> None:
    """An unquoted "4,nil" shifts the rest of its row under the wrong headings."""
    for row in rows:
        extra = [cell for cell in row.cells[len(headings.cells) :] if cell]
        if extra and extra[0].lstrip("-−").isdigit():
            raise FileError(
                f"It has more cells than there are headings, ending in {shown(extra[-1])}. "
                "Join partners’ bids with a plus, as in 4 + nil.",
                row.number,
            )


def _are_names_below(headings: Row, row: Row) -> bool:
    """As in Bid, Tricks and Total, each over the two columns Us and Them."""
    names = [cell for cell in row.cells if cell]
    bare = not any((heading := read_heading(cell)) and heading.owner for cell in headings.cells)
    spanning = any(name and not headings.cell(index) for index, name in enumerate(row.cells))
    worded = not any(name.isdigit() for name in names)
    return bare and spanning and worded and len(set(names)) < len(names)


def _with_names(headings: Row, names: Row) -> Row:
    width = range(max(len(headings.cells), len(names.cells)))
    fields = unmerged([headings.cell(index) for index in width])
    cells = (
        f"{names.cell(index)}: {field}" if names.cell(index) else headings.cell(index)
        for index, field in enumerate(fields)
    )
    return Row(headings.number, tuple(cells))


def _gather_hands(
    columns: list[Column], records: list[Record]
) -> tuple[list[Column], list[Record]]:
    """Turn a row for each side or player into one record a hand."""
    hands: list[Record] = []
    # The first spelling of a name is the one that is shown.
    spellings: dict[str, str] = {}
    seen: set[tuple[str, str]] = set()
    last, side = None, ""
    for record in records:
        text = {column.field: cell.text for column, cell in record.cells.items()}
        if not text.keys() & {"bid", "tricks", "rulings"} and not text.keys() >= {"hand", "side"}:
            continue
        # A side's name is often written once, beside its first player.
        side = text.get("side", side if "player" in text else "")
        if not (side or "player" in text or "rulings" in text):
            raise FileError("It does not say whose bid this is.", record.row)
        group = spellings.setdefault(key(side), side)
        owner = spellings.setdefault(key(name := text.get("player", "")), name)
        number = number_in(text.get("hand", ""))
        if number is not None and number == last and (group, owner) in seen:
            cause = f"{shown(owner or group)} has two rows in hand {number}. Name each player once."
            raise FileError(cause, record.row)
        is_next = None not in (number, last) and number != last
        if not hands or is_next or (group, owner) in seen:
            hands.append(Record(record.row, {}))
            seen.clear()
        last = last if number is None else number
        seen.add((group, owner))
        if len(seen) > MOST_PLAYERS:
            raise FileError(f"A hand has at most {MOST_PLAYERS} players.", record.row)
        for column, cell in record.cells.items():
            own = replace(column, owner=owner or group, group=group if owner else "")
            hands[-1].cells[column if column.field == "hand" else own] = cell
    owners = dict.fromkeys((c.owner, c.group) for hand in hands for c in hand.cells if c.owner)
    if len(owners) > MOST_PLAYERS:
        names = ", ".join(shown(owner) for owner, _ in list(owners)[: MOST_PLAYERS + 2])
        raise FileError(f"A game has at most {MOST_PLAYERS} players, but the sheet names {names}.")
    gathered = [
        replace(column, owner=owner, group=group)
        for owner, group in owners
        for column in columns
        if column.field != "hand"
    ]
    shared = [c for c in columns if c.field == "hand"]
    shared += [replace(c, group="") for c in columns if c.field == "rulings"]
    return shared + gathered, hands
