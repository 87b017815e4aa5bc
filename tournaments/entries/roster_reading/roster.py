"""Read who is playing from a file or from pasted text. Nothing is saved here."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from scorekeeper.files.code_pages import CodePage
from scorekeeper.files.errors import FileError
from scorekeeper.files.table import Row, Table, read_tables
from scorekeeper.sheets.notation import shown
from tournaments.entries.roster_reading.columns import ROLES, Guess
from tournaments.entries.roster_reading.contents import Content, content_of, is_total, sample
from tournaments.entries.roster_reading.doubts import Doubt, as_warnings
from tournaments.entries.roster_reading.entries import Entry, read_entries
from tournaments.entries.roster_reading.headings import find_headings, may_be_title, read_heading
from tournaments.entries.roster_reading.layout import Layout
from tournaments.entries.roster_reading.names import NAME_THEN_PAIR, NAME_THEN_PLAYERS

__all__ = ["ROLES", "Column", "Entry", "Roster", "read_roster"]

SAMPLES = 3


@dataclass(frozen=True)
class Column:
    """How one column was read. `header` is empty where the roster has no headings."""

    header: str
    role: str
    samples: tuple[str, ...]
    # What to ask the organizer, if the column is doubtful.
    question: str = ""


@dataclass(frozen=True)
class Roster:
    entries: tuple[Entry, ...]
    columns: tuple[Column, ...]
    warnings: tuple[str, ...]
    code_page: CodePage | None = None

    @property
    def names(self) -> list[str]:
        return [name for entry in self.entries for name in (*entry.players, entry.name)]

    @property
    def spellings(self) -> dict[str, str]:
        """One name as each code page spells it. Empty if the file leaves no doubt."""
        return self.code_page.readings(self.names) if self.code_page else {}

    @property
    def encoding_warnings(self) -> list[str]:
        """The question of its code page, for a caller who cannot be asked."""
        return [self.code_page.warning("send encoding as", self.names)] if self.code_page else []

    @property
    def is_doubtful(self) -> bool:
        return any(column.question for column in self.columns)

    @property
    def is_all_doubtful(self) -> bool:
        return all(column.question for column in self.columns)

    @property
    def column_warnings(self) -> list[str]:
        """The columns' questions, for a caller who cannot be asked."""
        return [
            f"Column {number}, {shown(column.header)}, has the role “{column.role}”. "
            f"{column.question} To change it, send roles."
            for number, column in enumerate(self.columns, 1)
            if column.question
        ]


def read_roster(
    data: bytes | str,
    filename: str = "",
    *,
    individuals: bool = False,
    roles: Sequence[str] | None = None,
    encoding: str = "",
) -> Roster:
    """`roles` has one of `ROLES` for each of an earlier reading's columns. Raises `FileError`."""
    table, notes = _choose(read_tables(data, filename, encoding))
    header, rows, doubts = _split(table)
    width = max(len(row.cells) for row in (header, *rows))
    guess = Guess(header, rows, width, individuals)
    if roles is None:
        roles = guess.roles
        doubts += _names_left_out(header, rows, roles)
        doubts += [] if header.cells else _guesses(rows, roles)
    else:
        _check_roles(roles, width)

    layout = Layout(header, roles, guess.stand_ins)
    entries, odd = read_entries(rows, layout, individuals=individuals)
    if entries or any(doubt.always_listed for doubt in odd):
        notes += as_warnings(doubts + odd)
    else:
        notes.append("No column holds names. Say which columns are teams and players.")
    columns = (
        Column(header.cell(at), role, _samples(rows, at), guess.questions.get(at, ""))
        for at, role in enumerate(roles)
    )
    return Roster(tuple(entries), tuple(columns), tuple(notes), table.code_page)


def _split(table: Table) -> tuple[Row, list[Row], list[Doubt]]:
    """The headings, the rows of entries, and what to say of the rows that are neither."""
    position = find_headings(table.rows)
    doubts: list[Doubt] = []
    if position is None:
        header, rows = Row(0, ()), _as_list(table) or list(table.rows)
    else:
        header = table.rows[position]
        rows = [row for row in table.rows[position + 1 :] if row.cells != header.cells]
        doubts += _rows_passed_over(table.rows[:position], header)
        if not any(read_heading(cell).role for cell in header.cells):
            doubts.append(Doubt(header.number, "It is read as headings, and not as an entry."))
    totals = set(filter(is_total, rows))
    doubts += [Doubt(row.number, "It is a total, so it is left out.", "total") for row in totals]
    rows = [row for row in rows if row not in totals]
    if not rows:
        raise FileError("There are headings, but no names below them.", header.number or None)
    return header, rows, doubts


def _choose(tables: list[Table]) -> tuple[Table, list[str]]:
    """A workbook's roster is on its first sheet with headings, or failing that its longest."""
    headed = [table for table in tables if find_headings(table.rows) is not None]
    table = headed[0] if headed else max(tables, key=lambda table: len(table.rows))
    others = [other for other in headed or tables if other is not table]
    unread = [
        f"Sheet {shown(other.name)} is not read: only {shown(table.name)}." for other in others
    ]
    return table, unread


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
            cause = f"It is above the headings in row {headings.number}, so is left out."
            yield Doubt(row.number, cause, cause)


def _guesses(rows: Sequence[Row], roles: Sequence[str]) -> Iterator[Doubt]:
    first = rows[0]
    if roles.count("player") == 2 and "team" not in roles:
        cause = "There are no headings, so the two names in a row are read as partners."
        yield Doubt(first.number, cause)
    if _team_may_be_last(rows, roles):
        yield Doubt(
            first.number,
            "The first column is read as the team, though the last looks more like it.",
        )
    numbered = {cell[-1] for cell in first.cells if cell} >= {"1", "2"}
    unread = [column for column, role in enumerate(roles) if role in ("contact", "ignore")]
    if numbered or any(_has_word_above_facts(rows, column) for column in unread):
        yield Doubt(
            first.number,
            "It is read as an entry. If it is headings, use Team, Player 1, Player 2.",
        )
    elif len(roles) == 1 and rows[1:] and may_be_title(first.cell(0)):
        yield Doubt(
            first.number, f"{shown(first.cell(0))} is entered. If it is a title, remove it."
        )


def _has_word_above_facts(rows: Sequence[Row], column: int) -> bool:
    top, below = content_of(sample(rows[:1], column)), content_of(sample(rows[1:], column))
    return top is Content.TEXT and below in (Content.CONTACTS, Content.FACTS)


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
        if role == "ignore"
        and not headings.cell(column)
        and content_of(sample(rows, column)) is Content.TEXT
    ]
    for row in rows:
        if cell := next(filter(None, map(row.cell, unheaded)), ""):
            cause = f"{shown(cell)} is in a column with no heading, so it is left out."
            yield Doubt(row.number, cause, "no heading")


def _samples(rows: Sequence[Row], column: int) -> tuple[str, ...]:
    return tuple(islice((cell[:80] for row in rows if (cell := row.cell(column))), SAMPLES))
