"""A club's file: gzipped JSON, one value a line. docs/backup.md describes it."""

import gzip
import hashlib
import json
import sys
import zlib
from base64 import b64encode
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from itertools import islice
from pathlib import Path
from typing import IO, Any, NamedTuple, TypeVar

from django.db.models import BinaryField, Model
from django.utils import timezone

from scorekeeper.backups.file_format import (
    CLUB_FORMAT,
    DAMAGED,
    Table,
    begins_with,
    looks_like_a_backup,
    write_lines,
)
from scorekeeper.clubs.services.clubs import SETTINGS
from scorekeeper.errors import InvalidError
from scorekeeper.models import Club
from scorekeeper.travel.tables import BATCH, ClubTable, Row, travelling_tables
from scorekeeper.travel.values import reader_for

M = TypeVar("M", bound=Model)

VERSION = 1
SUFFIX = ".club"
MEGABYTE = 2**20
# The longest is a picture's.
MAX_LINE = 4 * MEGABYTE
# Any other column of a club is this server's to set.
CLUB_COLUMNS = ("id", "created_at", *SETTINGS)
NEWER = "The file is from a newer Scorekeeper. Upgrade this one first."


class Limits(NamedTuple):
    rows: int
    # For its text, and again for its pictures with every repeat counted.
    unpacked_bytes: int


FOR_A_PAGE = Limits(250_000, 128 * MEGABYTE)
NO_LIMITS = Limits(sys.maxsize, sys.maxsize)


@dataclass(frozen=True)
class ClubFile:
    """Each value fits its column. Nothing else about it has been checked."""

    # Unsaved.
    club: Club
    made_at: datetime
    # Whether the club was read-only where the file was made.
    left: bool
    rows: dict[type[Model], list[Row]]

    def objects(self, model: type[M]) -> Iterator[M]:
        return map(travelling_tables()[model].build, self.rows[model])

    def column(self, model: type[Model], name: str) -> Iterator[Any]:
        at = travelling_tables()[model].columns.index(name)
        return (row[at] for row in self.rows[model])


def is_club_file(path: Path) -> bool:
    return begins_with(path, CLUB_FORMAT)


def write_club_file(file: IO[bytes], club: Club) -> int:
    """Returns how many rows it holds. Call it in `one_moment`."""
    tables = [
        Table(model._meta.label_lower, table.columns, table.of(club.pk).count())
        for model, table in travelling_tables().items()
    ]
    heading = {
        "format": CLUB_FORMAT,
        "version": VERSION,
        "made_at": timezone.now(),
        "left": club.away_since is not None,
        "club": {name: getattr(club, name) for name in CLUB_COLUMNS},
        "tables": [table._asdict() for table in tables],
    }
    rows = (row for table in travelling_tables().values() for row in _written(table, club.pk))
    write_lines(file, heading, rows)
    return sum(table.rows for table in tables)


def _written(table: ClubTable, club_id: str) -> Iterator[list[Any]]:
    """Each week's copy of an event has the same picture, so a repeat is the first one's row."""
    blobs = table.positions_of(BinaryField)
    first_rows: dict[tuple[int, bytes], int] = {}
    for number, row in enumerate(map(list, table.values(club_id).iterator(1 if blobs else BATCH))):
        for at in blobs:
            first = first_rows.setdefault((at, hashlib.sha256(row[at]).digest()), number)
            row[at] = b64encode(row[at]).decode() if first == number else first
        yield row


def read_club_file(path: Path, limits: Limits) -> ClubFile:
    if looks_like_a_backup(path):
        raise InvalidError("That is a backup of a whole computer. Restore it on “This computer”.")
    if not is_club_file(path):
        raise InvalidError("That is not a club’s file from Scorekeeper.")
    try:
        with gzip.open(path) as file:
            # Unpacking is quick and reading is not, so a large or damaged file is refused first.
            while file.read(MEGABYTE):
                _check_size(file.tell(), limits)
            file.seek(0)
            return _read(map(json.loads, iter(lambda: file.readline(MAX_LINE), b"")), limits)
    except (gzip.BadGzipFile, zlib.error, EOFError, ValueError, TypeError, LookupError) as error:
        raise InvalidError(DAMAGED) from error
    except RecursionError as error:
        raise InvalidError(DAMAGED) from error


def _check_size(size: int, limits: Limits) -> None:
    if size > limits.unpacked_bytes:
        raise _too_large(f"{limits.unpacked_bytes // MEGABYTE} MB once unpacked")


def _too_large(what: str) -> InvalidError:
    return InvalidError(
        f"The file holds more than {what}. Whoever runs this server can bring it in with "
        "“scorekeeper restore”."
    )


def _read(lines: Iterator[Any], limits: Limits) -> ClubFile:
    heading = next(lines)
    known = {model._meta.label_lower: table for model, table in travelling_tables().items()}
    if heading["version"] != VERSION:
        raise InvalidError(NEWER)
    listed = [Table(**table) for table in heading["tables"]]
    if any(
        each.name not in known or {*each.columns} - {*known[each.name].columns} for each in listed
    ):
        raise InvalidError(f"The file holds something that is no part of a club here. {NEWER}")
    if any(each.rows < 0 for each in listed) or len({each.name for each in listed}) < len(listed):
        raise InvalidError(DAMAGED)
    if sum(each.rows for each in listed) > limits.rows:
        raise _too_large(f"{limits.rows:,} rows")

    fields = {field.name: field for field in Club._meta.fields}
    club = Club(**{name: reader_for(fields[name])(heading["club"][name]) for name in CLUB_COLUMNS})
    rows: dict[type[Model], list[Row]] = {model: [] for model in travelling_tables()}
    for each in listed:
        rows[known[each.name].model] = _read_rows(lines, known[each.name], each, limits)
    if list(islice(lines, 1)):
        raise InvalidError(DAMAGED)
    made_at = reader_for(fields["created_at"])(heading["made_at"])
    return ClubFile(club, made_at, heading["left"] is True, rows)


def _read_rows(lines: Iterator[Any], table: ClubTable, listed: Table, limits: Limits) -> list[Row]:
    """A column that was added since the file was made takes its default."""
    readers, blobs = list(map(reader_for, table.fields)), table.positions_of(BinaryField)
    missing = [field for field in table.fields if field.attname not in listed.columns]
    rows: list[Row] = []
    blob_bytes = 0
    for line in islice(lines, listed.rows):
        given = dict(zip(listed.columns, line, strict=True))
        given |= {field.attname: _as_written(field.get_default()) for field in missing}
        row = []
        for at, column in enumerate(table.columns):
            try:
                value = given[column]
                is_repeat = at in blobs and isinstance(value, int)
                row.append(rows[value][at] if is_repeat else readers[at](value))
            except (ValueError, TypeError, OverflowError) as error:
                what = f"{column} of {table.model._meta.verbose_name} {len(rows) + 1}"
                raise InvalidError(f"The file is damaged: the {what} cannot be stored.") from error
        if blobs:
            _check_size(blob_bytes := blob_bytes + sum(len(row[at]) for at in blobs), limits)
        rows.append(tuple(row))
    if len(rows) != listed.rows:
        raise InvalidError(DAMAGED)
    return rows


def _as_written(default: object) -> object:
    return default.isoformat() if isinstance(default, datetime) else default
