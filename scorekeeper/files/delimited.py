"""CSV and its relatives: any usual separator in, commas out."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import TYPE_CHECKING

from scorekeeper.files.errors import FileError
from scorekeeper.imports import at_first_use

if TYPE_CHECKING:
    import clevercsv.detect_pattern
    import clevercsv.dialect
else:
    clevercsv = at_first_use("clevercsv")

# Commas come last: they turn up inside cells far more often than the others do.
SEPARATORS = "\t;|,"
SAMPLE = 32_000
# A first line that some programs write for Excel.
DECLARED = re.compile(r'"?sep=."?[,;\t]*\n', re.IGNORECASE)
# A spreadsheet runs a cell that begins like a formula, unless an apostrophe comes first.
FORMULA = re.compile(r"'*\s*[=+\-@]")
END = "\ud800"


def find_separator(text: str) -> str:
    """The one that splits the first rows most evenly."""
    sample = text[:SAMPLE].strip("\n")
    # Two even columns are as good as five, or "Lee, Ann" in every row would outvote a tab.
    enough = (sample.count("\n") + 1) / 2

    def evenness(separator: str) -> float:
        dialect = clevercsv.dialect.SimpleDialect(separator, '"', "")
        return min(clevercsv.detect_pattern.pattern_score(sample, dialect), enough)

    return max(SEPARATORS, key=evenness)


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
