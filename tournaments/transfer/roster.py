"""Read who is playing from a file or from pasted text. Nothing is saved here."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from scorekeeper.transfer.errors import FileError
from scorekeeper.transfer.notation import shown
from scorekeeper.transfer.table import Row, Table, read_tables
from tournaments.transfer.columns import (
    ROLES,
    find_headings,
    holds_names,
    roles_by_cells,
    roles_by_heading,
)
from tournaments.transfer.entries import Doubt, Entry, read_entries
from tournaments.transfer.names import NAME_THEN_PAIR, NAME_THEN_PLAYERS, take_contacts

__all__ = ["ROLES", "Column", "Entry", "Roster", "read_roster"]

SAMPLES = 3


@dataclass(frozen=True)
class Column:
    """How one column was read. `header` is empty where the roster has no headings."""

    header: str
    role: str
    samples: tuple[str, ...]


@dataclass(frozen=True)
class Roster:
    entries: tuple[Entry, ...]
    columns: tuple[Column, ...]
    warnings: tuple[str, ...]


def read_roster(
    data: bytes | str,
    filename: str = "",
    *,
    individuals: bool = False,
    roles: Sequence[str] | None = None,
) -> Roster:
    """`roles` has one of `ROLES` for each of an earlier reading's columns. Raises `FileError`."""
    table, notes = _choose(read_tables(data, filename))
    position = find_headings(table.rows)
    if position is None:
        headings, rows = Row(0, ()), _as_list(table) or list(table.rows)
    else:
        headings = table.rows[position]
        rows = [row for row in table.rows[position + 1 :] if row.cells != headings.cells]
    if not rows:
        raise FileError("There are headings, but no names below them.", headings.number)

    width = max(len(row.cells) for row in (headings, *rows))
    doubts = list(_rows_passed_over(table.rows[: position or 0], headings))
    if roles is not None:
        _check_roles(roles, width)
    elif position is None:
        roles = roles_by_cells(rows, width)
        doubts += _guesses(rows, roles)
    else:
        roles = roles_by_heading(headings, rows, width)
        doubts += _names_left_out(headings, rows, roles)

    entries, odd = read_entries(rows, roles, individuals=individuals)
    if entries:
        in_order = sorted(doubts + odd, key=lambda doubt: doubt[0])
        notes += [f"Row {row}: {cause}" for row, cause in in_order]
    else:
        notes.append("No column holds names. Say which columns are teams and players.")
    columns = (Column(headings.cell(at), role, _samples(rows, at)) for at, role in enumerate(roles))
    return Roster(tuple(entries), tuple(columns), tuple(notes))


def _choose(tables: list[Table]) -> tuple[Table, list[str]]:
    """A workbook's roster is on its first sheet with headings, or failing that its longest."""
    headed = [table for table in tables if find_headings(table.rows) is not None]
    table = headed[0] if headed else max(tables, key=lambda table: len(table.rows))
    others = [other for other in headed or tables if other is not table]
    unread = [
        f"Sheet {shown(other.name)} is not read: only {shown(table.name)}." for other in others
    ]
    return table, [*table.notes, *unread]


def _as_list(table: Table) -> list[Row] | None:
    """In a typed list the commas belong to the lines, as in "Aces: Ann, Bo"."""
    if table.separator not in (",", ";"):
        return None
    ragged = table.separator == "," and len({len(row.cells) for row in table.rows}) > 1
    lines = [Row(row.number, (", ".join(filter(None, row.cells)),)) for row in table.rows]
    starts = (line.cell(0)[:200] for line in lines)
    named = any(NAME_THEN_PLAYERS.match(text) or NAME_THEN_PAIR.match(text) for text in starts)
    columned = max(len(row.cells) for row in table.rows) > 3 and not named
    return lines if (ragged or named) and not columned else None


def _check_roles(roles: Sequence[str], width: int) -> None:
    if len(roles) != width:
        raise FileError(f"Give one role for each of the {width} columns, not {len(roles)}.")
    for role in roles:
        if role not in ROLES:
            raise FileError(f"A column’s role is one of {', '.join(ROLES)}, not {shown(role)}.")


def _rows_passed_over(above: Sequence[Row], headings: Row) -> Iterator[Doubt]:
    """A title is narrower than the table. Anything as wide might be an entry."""
    for row in above:
        if sum(map(bool, row.cells)) >= sum(map(bool, headings.cells)):
            yield row.number, f"It is above the headings in row {headings.number}, so is left out."


def _guesses(rows: Sequence[Row], roles: Sequence[str]) -> Iterator[Doubt]:
    first = rows[0]
    if roles.count("player") == 2 and "team" not in roles:
        yield first.number, "There are no headings, so the two names in a row are read as partners."
    if _team_may_be_last(rows, roles):
        yield (
            first.number,
            "The first column is read as the team, though the last looks more like it.",
        )
    numbered = {cell[-1] for cell in first.cells if cell} >= {"1", "2"}
    contacts = [first.cell(column) for column, role in enumerate(roles) if role == "contact"]
    if numbered or any(take_contacts(cell[:200])[0] for cell in contacts):
        yield (
            first.number,
            "It is read as an entry. If it is headings, use Team, Player 1, Player 2.",
        )
    yield from _names_left_out(Row(0, ()), rows, roles)


def _team_may_be_last(rows: Sequence[Row], roles: Sequence[str]) -> bool:
    """Partners' names tend to be written alike: both in full, or both as one word."""
    if roles.count("team") != 1 or roles.count("player") != 2:
        return False
    named = [column for column, role in enumerate(roles) if role in ("team", "player")]
    shapes = [[len(row.cell(column).split()) for column in named] for row in rows]
    return sum(a == b for a, b, _ in shapes) > sum(b == c for _, b, c in shapes)


def _names_left_out(headings: Row, rows: Sequence[Row], roles: Sequence[str]) -> Iterator[Doubt]:
    """Text under no heading, which is also what an unquoted comma in a name leaves."""
    unheaded = [
        column
        for column, role in enumerate(roles)
        if role == "ignore" and not headings.cell(column) and holds_names(rows, column)
    ]
    for row in rows:
        if cell := next(filter(None, map(row.cell, unheaded)), ""):
            yield row.number, f"{shown(cell)} is in a column with no heading, so it is left out."


def _samples(rows: Sequence[Row], column: int) -> tuple[str, ...]:
    return tuple(islice((cell[:80] for row in rows if (cell := row.cell(column))), SAMPLES))
