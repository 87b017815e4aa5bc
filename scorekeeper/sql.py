"""Plain SQL, for the few queries that every save or every poll makes.

The ORM takes longer to build one of these queries than to run it. Anywhere else, use the ORM.
"""

import json
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from functools import cache
from itertools import chain
from operator import methodcaller
from types import NoneType
from typing import Any, NamedTuple, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import AutoField, Field, JSONField, Model

M = TypeVar("M", bound=Model)

# The most that every SQLite takes in one statement.
MAX_VALUES = 999
ROWS_AS_JSON = 500
PLAIN = frozenset({NoneType, str, int, bool})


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


def values_by_id(model: type[Model], ids: Iterable[str], *expressions: str) -> dict[str, list[Any]]:
    """For each of those rows that exists, the values of some expressions in SQL about `own`."""
    # As one value, because SQLite's driver gives up the interpreter at every row.
    sqlite = connections[DEFAULT_DB_ALIAS].vendor == "sqlite"
    of = "json_group_object(id, json_array" if sqlite else "json_object_agg(id, json_build_array"
    wanted = "IN (SELECT value FROM json_each(%s))" if sqlite else "= ANY(%s)"
    found = f"CAST({of}({', '.join(expressions)})) AS text)"
    statement = f"SELECT {found} FROM {_table_of(model).name} own WHERE id {wanted}"
    [text] = run(statement, json.dumps([*ids]) if sqlite else [*ids])
    return dict(json.loads(text or "{}"))


class Insertion:
    """New objects of one model, made ready to store. That can be done before taking the lock."""

    def __init__(self, model: type[Model], rows: Sequence[Model]) -> None:
        self.table, self.rows = _table_of(model), rows
        self.key = key if isinstance(key := model._meta.pk, AutoField) else None
        self.fields = [field for field in self.table.fields.values() if field is not self.key]
        self.columns = ", ".join(f'"{field.column}"' for field in self.fields)
        as_json = len(rows) > 1 and connections[DEFAULT_DB_ALIAS].vendor == "postgresql"
        size = ROWS_AS_JSON if as_json else MAX_VALUES // len(self.fields)
        source = self._as_json if as_json else self._as_values
        # For each statement, the clause that gives its rows, and that clause's values.
        self.sources = [source(rows[at : at + size]) for at in range(0, len(rows), size)]

    def _as_values(self, rows: Sequence[Model]) -> tuple[str, list[object]]:
        places = ", ".join([f"({', '.join(['%s'] * len(self.fields))})"] * len(rows))
        values = prepared((f, getattr(row, f.attname)) for row in rows for f in self.fields)
        return f"VALUES {places}", values

    def _as_json(self, rows: Sequence[Model]) -> tuple[str, list[object]]:
        """PostgreSQL's driver would go through the values one by one, by then under the lock."""
        listed = [{f.column: getattr(row, f.attname) for f in self.fields} for row in rows]
        records = f"json_populate_recordset(NULL::{self.table.name}, %s)"
        text = json.dumps(listed, default=methodcaller("isoformat"))
        return f"SELECT {self.columns} FROM {records}", [text]

    def run(self) -> None:
        """Store them, sending no signals. Those that the database numbers are given their keys."""
        into = f"INSERT INTO {self.table.name} ({self.columns})"
        returning = f' RETURNING "{self.key.column}"' if self.key else ""
        stored = (run(f"{into} {rows}{returning}", *values) for rows, values in self.sources)
        for row, key in zip(self.rows, sorted(chain.from_iterable(stored)), strict=False):
            row.pk = key
        for row in self.rows:
            row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS


def insert(row: Model) -> None:
    Insertion(type(row), [row]).run()


def update(row: Model, *names: str) -> None:
    """Store the named fields of an object, sending no signals."""
    fields = [_table_of(type(row)).fields[name] for name in names]
    values = prepared((field, getattr(row, field.attname)) for field in fields)
    run(updating(type(row), fields), *values, row.pk)


def updating(model: type[Model], fields: Iterable["Field[Any, Any]"]) -> str:
    """The statement that takes a value for each field, and then a row's key."""
    changes = ", ".join(f'"{field.column}" = %s' for field in fields)
    return f'UPDATE {_table_of(model).name} SET {changes} WHERE "{model._meta.pk.column}" = %s'


def prepared(values: Iterable[tuple["Field[Any, Any]", object]]) -> list[Any]:
    """Each field's value as the database takes it. Most need no change, and asking is slow."""
    database = connections[DEFAULT_DB_ALIAS]
    return [
        value
        if type(value) in PLAIN and not isinstance(field, JSONField)
        else field.get_db_prep_save(value, database)
        for field, value in values
    ]


def run(statement: str, *values: Any) -> list[Any]:
    """Execute a statement, and return the first column of any rows that it gives."""
    return [row[0] for row in _rows(statement, values)]


def _rows(statement: str, values: Sequence[Any]) -> list[tuple[Any, ...]]:
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(statement, values)
        return cursor.fetchall() if cursor.description else []
