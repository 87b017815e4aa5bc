"""Excel workbooks, read with care for their unpacked size."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from datetime import datetime
from itertools import islice
from typing import Any

from openpyxl import Workbook, load_workbook
from openpyxl.cell.cell import Cell, WriteOnlyCell

from scorekeeper.transfer.errors import FileError
from scorekeeper.transfer.limits import MAX_COLUMNS, MAX_ROWS, MAX_UNPACKED_BYTES, MEGABYTE

EXCEL_ROWS = 1_048_576
MAX_SHEETS = 20
NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
UNREADABLE = "This is not an .xlsx workbook, or it is damaged. Save it again as .xlsx or CSV."
TOO_BIG = (
    f"The workbook unpacks to more than {MAX_UNPACKED_BYTES // MEGABYTE} MB, the most we read. "
    "Copy the rows you need into a new one."
)

NumberedRow = tuple[int, list[str]]


def read_workbook(data: bytes) -> dict[str, list[NumberedRow]]:
    """Each visible sheet's rows, by its name. Reading stops one row past the limit."""
    try:
        _check_archive(data)
        with warnings.catch_warnings():
            # openpyxl warns of each Excel feature that it skips, and only the values matter here.
            warnings.filterwarnings("ignore", module="openpyxl")
            return _sheets(data)
    except FileError:
        raise
    except Exception as error:
        # openpyxl has no error of its own: damage surfaces as whatever its parsers raise.
        raise FileError(UNREADABLE) from error


def write_workbook(rows: Iterable[Sequence[object]]) -> bytes:
    book = Workbook(write_only=True)
    sheet = book.create_sheet("Scorekeeper")
    for row in rows:
        sheet.append([_text_cell(sheet, cell) if isinstance(cell, str) else cell for cell in row])
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def _check_archive(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        # zipfile never unpacks more than a part's stated size, so the sum can be trusted.
        if sum(part.file_size for part in parts) > MAX_UNPACKED_BYTES:
            raise FileError(TOO_BIG)
        for part in parts:
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise FileError(UNREADABLE)
            # XML entities would grow past the unpacked size, and no spreadsheet writes them.
            with archive.open(part) as file:
                if b"<!ENTITY" in file.read(part.file_size).replace(b"\0", b""):
                    raise FileError(UNREADABLE)


def _sheets(data: bytes) -> dict[str, list[NumberedRow]]:
    sheets, room = {}, MAX_ROWS + 1
    book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    with closing(book):
        visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        if len(visible) > MAX_SHEETS:
            raise FileError(f"The workbook has more than {MAX_SHEETS} sheets, the most we read.")
        for sheet in visible:
            sheets[sheet.title] = list(islice(_rows(sheet), room))
            room -= len(sheets[sheet.title])
    # A text is stored once however many cells hold it, so the cells can outgrow the archive.
    letters = sum(sum(map(len, cells)) for rows in sheets.values() for _, cells in rows)
    if letters > MAX_UNPACKED_BYTES:
        raise FileError(TOO_BIG)
    return sheets


def _rows(sheet: Any) -> Iterator[NumberedRow]:
    # Some programs state a sheet's size wrongly, and openpyxl would stop there.
    sheet.reset_dimensions()
    rows = sheet.iter_rows(max_col=MAX_COLUMNS + 1, values_only=True)
    for number, values in enumerate(islice(rows, EXCEL_ROWS), 1):
        if filled := len(values) - values.count(None):
            cells: list[str] = []
            for value in values:
                cells.append(_as_text(value))
                if not (filled := filled - (value is not None)):
                    break
            if any(cells):
                yield number, cells


def _as_text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, datetime):
        return value.isoformat(" ").removesuffix(" 00:00:00")
    return "" if value is None else str(value)


def _text_cell(sheet: Any, text: str) -> Cell:
    """openpyxl would store "=1+1" as a formula, and "#N/A" as an error."""
    cell = WriteOnlyCell(sheet, NOT_XML.sub("", text))
    cell.data_type = "s"
    if text.startswith(("=", "+", "-", "@")):
        cell.quotePrefix = True
    return cell
