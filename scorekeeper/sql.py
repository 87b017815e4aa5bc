"""Plain SQL, for the few queries that every save or every poll makes.

The ORM takes longer to build one of these queries than to run it. Anywhere else, use the ORM.
"""

import json
from collections.abc import Collection, Sequence
from datetime import UTC, datetime
from functools import cache
from typing import Any, NamedTuple, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Field, JSONField, Model

M = TypeVar("M", bound=Model)


class _Table(NamedTuple):
    name: str
    fields: dict[str, "Field[Any, Any]"]
    columns: str
    # Where the JSON fields are among the columns.
    json_at: list[int]


@cache
def _table_of(model: type[Model]) -> _Table:
    fields = model._meta.fields
    return _Table(
        f'"{model._meta.db_table}"',
        {field.name: field for field in fields},
        ", ".join(f'"{field.column}"' for field in fields),
        [at for at, field in enumerate(fields) if isinstance(field, JSONField)],
    )


def row_with(model: type[M], column: str, value: str, **also: str) -> M | None:
    """The object whose `column` holds `value`. Only `value` may come from a user.

    `also` gives it further attributes, each an expression in SQL.
    """
    table = _table_of(model)
    wanted = ", ".join([table.columns, *also.values()])
    if not (rows := _rows(f'SELECT {wanted} FROM {table.name} WHERE "{column}" = %s', [value])):
        return None
    # SQLite stores times in UTC, and gives them without a zone.
    values: list[Any] = [
        each.replace(tzinfo=each.tzinfo or UTC) if type(each) is datetime else each
        for each in rows[0]
    ]
    for at in table.json_at:
        values[at] = json.loads(values[at]) if isinstance(values[at], str) else values[at]
    row = model.from_db(DEFAULT_DB_ALIAS, list(table.fields), values[: len(table.fields)])
    vars(row).update(zip(also, values[len(table.fields) :], strict=True))
    return row


def insert(row: Model) -> None:
    """Store a new object, sending no signals. If it has no primary key, it is given one."""
    table, key = _table_of(type(row)), row._meta.pk.name
    values = _by_column(row, [name for name in table.fields if name != key or row.pk])
    into = f"{table.name} ({', '.join(values)}) VALUES ({', '.join(['%s'] * len(values))})"
    [row.pk] = run(f'INSERT INTO {into} RETURNING "{key}"', *values.values())


def update(row: Model, *names: str) -> None:
    """Store the named fields of an object, sending no signals."""
    table, key, values = _table_of(type(row)), row._meta.pk.name, _by_column(row, names)
    changes = ", ".join(f"{column} = %s" for column in values)
    run(f'UPDATE {table.name} SET {changes} WHERE "{key}" = %s', *values.values(), row.pk)


def run(statement: str, *values: Any) -> list[Any]:
    """Execute a statement, and return the first column of any rows that it gives."""
    return [row[0] for row in _rows(statement, values)]


def _rows(statement: str, values: Sequence[Any]) -> list[tuple[Any, ...]]:
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(statement, values)
        return cursor.fetchall() if cursor.description else []


def _by_column(row: Model, names: Collection[str]) -> dict[str, object]:
    """The named fields' values as the database takes them, by their quoted columns."""
    database, fields = connections[DEFAULT_DB_ALIAS], _table_of(type(row)).fields
    return {
        f'"{field.column}"': field.get_db_prep_save(field.value_from_object(row), database)
        for field in (fields[name] for name in names)
    }
