"""Workbooks: xlsx, xls and ods in, and xlsx out."""

import io
import json
import re
import subprocess
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from scorekeeper.files.errors import FileError
from scorekeeper.files.limits import MAX_READING_SECONDS, TOO_BIG
from scorekeeper.imports import at_first_use

if TYPE_CHECKING:
    import openpyxl.cell

    from scorekeeper.files.workbook_reader import Sheets
else:
    openpyxl = at_first_use("openpyxl")

# Or Windows would flash one up for the reader when the server has none.
NO_CONSOLE = getattr(subprocess, "CREATE_NO_WINDOW", 0)
NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def read_workbook(data: bytes) -> "Sheets":
    """Each visible sheet's rows, by its name. Reading stops one row past the limit.

    calamine makes room for every cell between a sheet's corners, and ends the whole process if
    it cannot. Two cells far apart are enough, so it runs in a process of its own.
    """
    try:
        reader = subprocess.run(
            [sys.executable, "-m", "scorekeeper.files.workbook_reader"],
            cwd=Path(__file__).parents[2],
            input=data,
            capture_output=True,
            timeout=MAX_READING_SECONDS,
            check=True,
            creationflags=NO_CONSOLE,
        )
    except subprocess.SubprocessError as error:
        raise FileError(TOO_BIG) from error
    answer = json.loads(reader.stdout)
    if "refusal" in answer:
        raise FileError(answer["refusal"])
    return {name: list(map(tuple, rows)) for name, rows in answer["sheets"].items()}


def write_workbook(rows: Iterable[Sequence[object]]) -> bytes:
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet("Scorekeeper")
    for row in rows:
        sheet.append([_text_cell(sheet, cell) if isinstance(cell, str) else cell for cell in row])
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def _text_cell(sheet: Any, text: str) -> "openpyxl.cell.Cell":
    """openpyxl would store "=1+1" as a formula, and "#N/A" as an error."""
    cell = openpyxl.cell.WriteOnlyCell(sheet, NOT_XML.sub("", text))
    cell.data_type = "s"
    if text.startswith(("=", "+", "-", "@")):
        cell.quotePrefix = True
    return cell
