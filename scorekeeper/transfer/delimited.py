"""CSV and its relatives: any usual separator in, commas out."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from scorekeeper.transfer.errors import FileError

# Commas come last: they turn up inside cells far more often than the others do.
SEPARATORS = "\t;|,"
DECLARED = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
FIRST_CONTENT = re.compile(r"[^\s,;|]")
# A spreadsheet runs a cell that begins like a formula, unless an apostrophe comes first.
FORMULA = re.compile(r"'*\s*[=+\-@]")
END = "\ud800"


def find_separator(text: str) -> str:
    """The one that splits the most of the first rows."""
    if declared := DECLARED.match(text):
        return declared[1] if declared[1] in SEPARATORS else ","
    first = FIRST_CONTENT.search(text)
    start = text.rfind("\n", 0, first.start()) + 1 if first else 0
    sample = text[start : start + 32_000]

    def rows_split(separator: str) -> int:
        rows = csv.reader(io.StringIO(sample), delimiter=separator, skipinitialspace=True)
        return sum(sum(map(bool, row)) > 1 for row in islice(filter(any, rows), 100))

    best = max(SEPARATORS, key=rows_split)
    if rows_split(best):
        return best
    return next((separator for separator in SEPARATORS if separator in sample), ",")


def read_delimited(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    """Each row that is not empty, with the number that a spreadsheet would show beside it."""
    # A quote that is never closed swallows the rest of the file, and so this last line too.
    lines = chain(io.StringIO(text + "\n"), [END])
    number, skipped = 0, 1 if DECLARED.match(text) else 0
    try:
        rows = csv.reader(lines, delimiter=separator, skipinitialspace=True)
        for number, cells in enumerate(rows, 1):
            if not any(cells) or number == skipped or cells == [END]:
                continue
            if cells[-1].endswith(END):
                raise FileError('A quotation mark (") is opened and never closed.', number)
            yield number, [_unguard(cell) if cell[:1] == "'" else cell for cell in cells]
    except csv.Error:
        cause = 'A cell is far too long. Look for a quotation mark (") that is never closed.'
        raise FileError(cause, number + 1) from None


def write_delimited(rows: Iterable[Sequence[object]]) -> bytes:
    out = io.StringIO()
    csv.writer(out).writerows([_guard(cell) for cell in row] for row in rows)
    # Without the byte-order mark, Excel reads UTF-8 as the local code page.
    return out.getvalue().encode("utf-8-sig", "replace")


def _guard(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and FORMULA.match(cell) else cell


def _unguard(cell: str) -> str:
    return cell[1:] if FORMULA.match(cell) else cell
