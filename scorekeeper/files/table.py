"""The one way in and out for rows of cells: CSV, TSV, pasted text and workbooks."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice

from scorekeeper.files.code_pages import CodePage
from scorekeeper.files.delimited import find_separator, read_delimited, write_delimited
from scorekeeper.files.errors import FileError
from scorekeeper.files.limits import MAX_COLUMNS, MAX_ROWS, ZIP, check_size
from scorekeeper.files.text import clean, decode
from scorekeeper.files.workbook import read_workbook, write_workbook

CONTENT_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "json": "application/json",
}
OLD_EXCEL = b"\xd0\xcf\x11\xe0"
# The line under the headings of a table typed in Markdown or plain text.
RULED_LINE = re.compile(r"[:+]?(---|===)[-=:+]*")


@dataclass(frozen=True)
class Row:
    """`number` is the one that the user's spreadsheet shows."""

    number: int
    cells: tuple[str, ...]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


@dataclass(frozen=True)
class Table:
    """Rows that are not empty. A workbook's sheet has a `name`; text has a `separator`."""

    rows: tuple[Row, ...]
    name: str = ""
    separator: str = ""
    code_page: CodePage | None = None


def read_tables(data: bytes | str, filename: str = "", encoding: str = "") -> list[Table]:
    """One table for text, or one for each sheet of a workbook that has anything on it."""
    check_size(data)
    if isinstance(data, bytes) and is_workbook(data):
        sheets = read_workbook(data)
        _check_rows(sum(map(len, sheets.values())))
        tables = [Table(_tidy(rows), name) for name, rows in sheets.items()]
    else:
        tables = [_text_table(data, encoding)]
    if not any(table.rows for table in tables):
        raise FileError("The file is empty." if filename else "There is nothing to read.")
    return [table for table in tables if table.rows]


def is_workbook(data: bytes | str) -> bool:
    """By what the file holds, since its name may say otherwise."""
    return isinstance(data, bytes) and data.startswith((ZIP, OLD_EXCEL))


def write_table(rows: Iterable[Sequence[object]], kind: str) -> bytes:
    """Numbers stay numbers, `None` is an empty cell, and text never becomes a formula."""
    writers = {"csv": write_delimited, "xlsx": write_workbook}
    return writers[kind](rows)


def _text_table(data: bytes | str, encoding: str) -> Table:
    text, code_page = decode(data, encoding)
    if re.match(r"\s*<(\?xml|!doctype|html|table)", text, re.IGNORECASE):
        raise FileError("This is a web page or XML. Save it as .xlsx or CSV.")
    if text.startswith("{\\rtf"):
        raise FileError("This is a word processor's document. Save it as .xlsx or CSV.")
    separator = find_separator(text)
    rows = list(islice(read_delimited(text, separator), MAX_ROWS + 1))
    _check_rows(len(rows))
    return Table(_tidy(rows), separator=separator, code_page=code_page)


def _check_rows(count: int) -> None:
    if count > MAX_ROWS:
        raise FileError(f"The file has more than {MAX_ROWS:,} rows, the most we read.")


def _tidy(rows: Iterable[tuple[int, list[str]]]) -> tuple[Row, ...]:
    tidied = []
    for number, raw in rows:
        if any(raw[MAX_COLUMNS:]):
            raise FileError(f"It has more than {MAX_COLUMNS} columns, the most we read.", number)
        cells = [cell and clean(cell) for cell in raw[:MAX_COLUMNS]]
        while cells and not cells[-1]:
            cells.pop()
        if not all(RULED_LINE.fullmatch(cell) for cell in cells if cell):
            tidied.append(Row(number, tuple(cells)))
    return tuple(tidied)
