"""The process that reads a workbook: its bytes on standard input, its rows out as JSON."""

import io
import json
import sys
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from python_calamine import CalamineSheet, CalamineWorkbook, PasswordError, SheetVisibleEnum

from scorekeeper.files.errors import FileError
from scorekeeper.files.limits import (
    MAX_COLUMNS,
    MAX_READING_MEMORY,
    MAX_ROWS,
    MAX_SHEETS,
    MAX_UNPACKED_BYTES,
    TOO_BIG,
    ZIP,
)

UNREADABLE = "This is not a workbook, or it is damaged. Save it again as .xlsx or CSV."
LOCKED = "The workbook has a password. Save a copy without one."

NumberedRow = tuple[int, list[str]]
Sheets = dict[str, list[NumberedRow]]


def _answer(data: bytes) -> dict[str, object]:
    try:
        if data.startswith(ZIP):
            _check_archive(data)
        return {"sheets": _sheets(data)}
    except FileError as error:
        return {"refusal": error.message}
    except PasswordError:
        return {"refusal": LOCKED}
    except MemoryError:
        return {"refusal": TOO_BIG}
    except BaseException as error:
        # Damage surfaces as whatever a parser raises, and a panic in Rust is no `Exception`.
        return {"refusal": TOO_BIG if "Cell limit exceeded" in str(error) else UNREADABLE}


def _check_archive(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        if sum(part.file_size for part in parts) > MAX_UNPACKED_BYTES:
            raise FileError(TOO_BIG)
        for part in parts:
            # Reading a part also proves that it is the size that it states.
            if b"<!ENTITY" in archive.read(part).replace(b"\0", b""):
                raise FileError(UNREADABLE)


def _sheets(data: bytes) -> Sheets:
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    names = [each.name for each in book.sheets_metadata if each.visible == SheetVisibleEnum.Visible]
    if len(names) > MAX_SHEETS:
        raise FileError(f"The workbook has more than {MAX_SHEETS} sheets, the most we read.")
    sheets, room = {}, MAX_ROWS + 1
    for name in names:
        sheets[name] = list(islice(_rows(book.get_sheet_by_name(name)), room))
        room -= len(sheets[name])
    # A text is stored once however many cells hold it, so the cells can outgrow the file.
    letters = sum(sum(map(len, cells)) for rows in sheets.values() for _, cells in rows)
    if letters > MAX_UNPACKED_BYTES:
        raise FileError(TOO_BIG)
    return sheets


def _rows(sheet: CalamineSheet) -> Iterator[NumberedRow]:
    if sheet.start is None:
        return
    # calamine gives the empty rows above a table, but not the empty columns to its left.
    margin = [""] * sheet.start[1]
    for number, values in enumerate(sheet.iter_rows(), 1):
        if values.count("") < len(values):
            yield number, list(map(_as_text, [*margin, *values][: MAX_COLUMNS + 1]))


def _as_text(value: object) -> str:
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def _limit_memory() -> None:
    """Windows has no such limit and macOS may refuse it, which leaves them the limit on time."""
    if sys.platform == "win32":
        return
    import resource

    with suppress(OSError, ValueError):
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_AS, (MAX_READING_MEMORY, MAX_READING_MEMORY))


if __name__ == "__main__":
    _limit_memory()
    print(json.dumps(_answer(sys.stdin.buffer.read())))
