"""Writing thousands of rows while saves wait.

The ORM's `bulk_create` and `bulk_update` take several times as long as the database does. Like
them, these send no signals. Unlike them, they take no expressions.
"""

import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from types import NoneType
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import Field, JSONField, Model

from scorekeeper import sql

T = TypeVar("T")

ROWS_A_STEP = 200
# The most that every SQLite takes in one statement.
MAX_VALUES = 999
# A save that waits for SQLite's lock is in no queue, and only tries again every so often.
REST_SECONDS = 0.025


class Insertion:
    """New objects of one model, made ready to store. That can be done before taking the lock."""

    def __init__(self, model: type[Model], rows: Sequence[Model]) -> None:
        self.model, self.rows = model, rows
        self.fields = [field for field in model._meta.fields if field is not model._meta.auto_field]
        columns = [(field.attname, _preparer(field)) for field in self.fields]
        self.values = [prepare(getattr(row, name)) for row in rows for name, prepare in columns]

    def run(self) -> None:
        table, key, width = self.model._meta.db_table, self.model._meta.auto_field, len(self.fields)
        columns = ", ".join(f'"{field.column}"' for field in self.fields)
        returning = f' RETURNING "{key.column}"' if key else ""
        for start in range(0, len(self.rows), size := MAX_VALUES // width):
            rows = self.rows[start : start + size]
            places = ", ".join([f"({', '.join(['%s'] * width)})"] * len(rows))
            statement = f'INSERT INTO "{table}" ({columns}) VALUES {places}{returning}'
            numbers = sql.run(statement, *self.values[start * width : (start + size) * width])
            for row, number in zip(rows, sorted(numbers), strict=False):
                row.pk = number
        for row in self.rows:
            row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS


def insert(model: type[Model], rows: Iterable[Model]) -> None:
    Insertion(model, list(rows)).run()


def update(model: type[Model], changes: Mapping[Any, Mapping[str, object]]) -> None:
    """Give each row, by its key, its own new values. Rows are written in the order given."""
    meta = model._meta
    by_name = {field.name: field for field in meta.fields}
    for names, rows in groupby(changes.items(), key=lambda row: list(row[1])):
        fields = [by_name[name] for name in names]
        columns = ", ".join(f'"{field.column}" = %s' for field in fields)
        preparers = {field.name: _preparer(field) for field in fields}
        values = [[*(preparers[name](v) for name, v in new.items()), key] for key, new in rows]
        with connection.cursor() as cursor:
            statement = f'UPDATE "{meta.db_table}" SET {columns} WHERE "{meta.pk.column}" = %s'
            cursor.executemany(statement, values)


def in_steps(items: Sequence[T], size: int = ROWS_A_STEP) -> Iterator[Sequence[T]]:
    """A few at a time, for a loop that takes the lock for each step. Saves get in between."""
    for start in range(0, len(items), size):
        if start and not connection.in_atomic_block:
            time.sleep(REST_SECONDS)
        yield items[start : start + size]


def _preparer(field: Field[Any, Any]) -> Callable[[object], Any]:
    """Gives a value as the database takes it. Most need no change, and asking the field is slow."""
    database = connections[DEFAULT_DB_ALIAS]
    plain = {NoneType} if isinstance(field, JSONField) else {NoneType, str, int, bool}
    return lambda value: value if type(value) in plain else field.get_db_prep_save(value, database)
