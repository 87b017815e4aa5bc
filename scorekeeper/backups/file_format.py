"""A backup file: gzipped JSON, one value a line. docs/backup.md describes it."""

import gzip
import json
import zlib
from base64 import b64encode
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import date, datetime, time
from itertools import islice
from pathlib import Path
from typing import IO, Any, NamedTuple

from django.utils import timezone

from scorekeeper.errors import InvalidError

FORMAT = "scorekeeper-backup"
# Not a kind of backup, so that no release restores one club in place of them all.
CLUB_FORMAT = "scorekeeper-club"
VERSION = 1
MAX_HEADING = 1_000_000
DAMAGED = "The file is damaged or cut short."
NOT_A_BACKUP = "That is not a Scorekeeper backup."


class Table(NamedTuple):
    name: str
    columns: list[str]
    rows: int


def write_backup(
    file: IO[bytes], tables: Sequence[Table], rows: Iterable[Sequence[object]]
) -> None:
    """`rows` holds every table's rows, one table after another."""
    heading = {
        "format": FORMAT,
        "version": VERSION,
        "made_at": timezone.now(),
        "tables": [table._asdict() for table in tables],
    }
    write_lines(file, heading, rows)


def write_lines(file: IO[bytes], heading: object, rows: Iterable[Sequence[object]]) -> None:
    encode = json.JSONEncoder(default=_as_text, separators=(",", ":")).encode
    with gzip.open(file, "wt", compresslevel=6, encoding="ascii", newline="\n") as out:
        out.write(encode(heading) + "\n")
        out.writelines(encode(row) + "\n" for row in rows)


def looks_like_a_backup(path: Path) -> bool:
    return begins_with(path, FORMAT)


def begins_with(path: Path, format_name: str) -> bool:
    try:
        with gzip.open(path) as file:
            return format_name.encode() in file.read(100)
    except (OSError, EOFError, zlib.error):
        return False


def check_backup(path: Path) -> list[Table]:
    """Read it to the end, where gzip keeps the checksum of all that came before."""
    with _opened(path) as file:
        tables = _tables(file)
        for table in tables:
            for _ in _rows(file, table):
                pass
        if file.read(1):
            raise InvalidError(DAMAGED)
    return tables


def made_at(path: Path) -> datetime:
    with _opened(path) as file:
        return datetime.fromisoformat(json.loads(file.readline(MAX_HEADING))["made_at"])


def read_rows(path: Path) -> Iterator[list[Any]]:
    """Every table's rows, one table after another."""
    with _opened(path) as file:
        for table in _tables(file):
            yield from _rows(file, table)


@contextmanager
def _opened(path: Path) -> Iterator[gzip.GzipFile]:
    with path.open("rb") as raw:
        if raw.read(2) != b"\x1f\x8b":
            raise InvalidError(NOT_A_BACKUP)
        raw.seek(0)
        try:
            with gzip.GzipFile(fileobj=raw) as file:
                yield file
        except (gzip.BadGzipFile, zlib.error, EOFError, ValueError, TypeError, KeyError) as error:
            raise InvalidError(DAMAGED) from error


def _tables(file: gzip.GzipFile) -> list[Table]:
    line = file.readline(MAX_HEADING)
    if CLUB_FORMAT.encode() in line[:100]:
        raise InvalidError("That is one club’s file. Use “Bring in a club”, on the front page.")
    if FORMAT.encode() not in line[:100]:
        raise InvalidError(NOT_A_BACKUP)
    heading = json.loads(line)
    if heading["version"] != VERSION:
        raise InvalidError(
            f"The backup is in format version {heading['version']}, and this Scorekeeper reads "
            f"version {VERSION}. Upgrade it first."
        )
    return [Table(**table) for table in heading["tables"]]


def _rows(file: gzip.GzipFile, table: Table) -> Iterator[list[Any]]:
    count = 0
    for line in islice(file, table.rows):
        row = json.loads(line)
        if not isinstance(row, list) or len(row) != len(table.columns):
            raise InvalidError(DAMAGED)
        count += 1
        yield row
    if count != table.rows:
        raise InvalidError(DAMAGED)


def _as_text(value: object) -> str:
    """In the form that its field's `to_python` reads. Django's own encoder drops microseconds."""
    if isinstance(value, date | time):
        return value.isoformat()
    if isinstance(value, bytes | memoryview):
        return b64encode(value).decode()
    return str(value)
