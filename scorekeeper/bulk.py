"""Writing thousands of rows while saves wait.

The ORM's `bulk_create`, `bulk_update` and `delete` take several times as long as the database does.
These send no signals, and take no expressions.
"""

import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, groupby
from typing import Any, TypeVar

from django.db import connection
from django.db.models import SET_NULL, ForeignObjectRel, Model

from scorekeeper import sql

T = TypeVar("T")

ROWS_A_STEP = 200
# A save that waits for SQLite's lock is in no queue, and only tries again every so often.
REST_SECONDS = 0.025


def insert(model: type[Model], rows: Iterable[Model]) -> None:
    sql.Insertion(model, list(rows)).run()


def update(model: type[Model], changes: Mapping[Any, Mapping[str, object]]) -> None:
    """Give each row, by its key, its own new values. Rows are written in the order given."""
    by_name = {field.name: field for field in model._meta.fields}
    for names, keys in groupby(changes, key=lambda key: list(changes[key])):
        fields = [by_name[name] for name in names]
        columns = [*fields, model._meta.pk]
        rows = (zip(columns, [*changes[key].values(), key], strict=True) for key in keys)
        flat, width = sql.prepared(chain.from_iterable(rows)), len(columns)
        values = [flat[at : at + width] for at in range(0, len(flat), width)]
        with connection.cursor() as cursor:
            cursor.executemany(sql.updating(model, fields), values)


def delete(model: type[Model], condition: str, value: str) -> None:
    """Delete the rows that meet a condition in SQL, and what depends on them, reading none."""
    table = f'"{model._meta.db_table}"'
    keys = f'SELECT "{model._meta.pk.column}" FROM {table} WHERE {condition}'
    for link in model._meta.get_fields(include_hidden=True):
        if isinstance(link, ForeignObjectRel) and not link.many_to_many:
            other, column = link.field.model, f'"{link.field.column}"'
            if link.on_delete is SET_NULL:
                unlink = f'UPDATE "{other._meta.db_table}" SET {column} = NULL'
                sql.run(f"{unlink} WHERE {column} IN ({keys})", value)
            else:
                delete(other, f"{column} IN ({keys})", value)
    sql.run(f"DELETE FROM {table} WHERE {condition}", value)


def in_steps(items: Sequence[T], size: int = ROWS_A_STEP) -> Iterator[Sequence[T]]:
    """A few at a time, for a loop that takes the lock for each step. Saves get in between."""
    for start in range(0, len(items), size):
        if start and not connection.in_atomic_block:
            time.sleep(REST_SECONDS)
        yield items[start : start + size]
