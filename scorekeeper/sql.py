"""Plain SQL, for the few queries that every save or every poll makes.

The ORM takes longer to build one of these queries than to run it. Anywhere else, use the ORM.
"""

from collections.abc import Collection
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import Model

M = TypeVar("M", bound=Model)


def row_with(model: type[M], column: str, value: str) -> M | None:
    """The object whose `column` holds `value`. Only `value` may come from a user."""
    query = f'SELECT * FROM "{model._meta.db_table}" WHERE "{column}" = %s'
    return next(iter(model._default_manager.raw(query, [value])), None)


def insert(row: Model) -> None:
    """Store a new object, sending no signals. If it has no primary key, it is given one."""
    table, key = row._meta.db_table, row._meta.pk.name
    names = [field.name for field in row._meta.fields if row.pk or not field.primary_key]
    values = _by_column(row, names)
    into = f'"{table}" ({", ".join(values)}) VALUES ({", ".join(["%s"] * len(values))})'
    [row.pk] = run(f'INSERT INTO {into} RETURNING "{key}"', *values.values())


def update(row: Model, *names: str) -> None:
    """Store the named fields of an object, sending no signals."""
    table, key, values = row._meta.db_table, row._meta.pk.name, _by_column(row, names)
    changes = ", ".join(f"{column} = %s" for column in values)
    run(f'UPDATE "{table}" SET {changes} WHERE "{key}" = %s', *values.values(), row.pk)


def run(statement: str, *values: Any) -> list[Any]:
    """Execute a statement, and return the first column of any rows that it gives."""
    with connection.cursor() as cursor:
        cursor.execute(statement, values)
        return [row[0] for row in cursor.fetchall()] if cursor.description else []


def _by_column(row: Model, names: Collection[str]) -> dict[str, object]:
    """The named fields' values as the database takes them, by their quoted columns."""
    database = connections[DEFAULT_DB_ALIAS]
    fields = {field.name: field for field in row._meta.fields}
    return {
        f'"{field.column}"': field.get_db_prep_save(field.value_from_object(row), database)
        for field in (fields[name] for name in names)
    }
