"""What a restore does to whole tables, in each database's own SQL. Django has no API for it."""

from collections.abc import Iterable, Sequence
from typing import Any

from django.db import IntegrityError, connection
from django.db.models import AutoField, Field, Model

from scorekeeper import sql


def table_of(model: type[Model]) -> str:
    return f'"{model._meta.db_table}"'


def insert_into(model: type[Model], fields: Sequence["Field[Any, Any]"]) -> str:
    """A statement that takes a value for each field."""
    names = ", ".join(f'"{field.column}"' for field in fields)
    return f"INSERT INTO {table_of(model)} ({names}) VALUES ({', '.join(['%s'] * len(fields))})"


def empty_tables(models: Iterable[type[Model]]) -> None:
    if connection.vendor == "postgresql":
        sql.run(f"TRUNCATE {', '.join(map(table_of, models))}")
        return
    for model in models:
        sql.run(f"DELETE FROM {table_of(model)}")


def check_foreign_keys() -> None:
    """Raise now the `IntegrityError` that the commit would."""
    if connection.vendor == "postgresql":
        sql.run("SET CONSTRAINTS ALL IMMEDIATE")
        sql.run("SET CONSTRAINTS ALL DEFERRED")
    elif broken := sql.run("PRAGMA foreign_key_check"):
        raise IntegrityError(f"A row of {broken[0]} has an invalid foreign key.")


def reset_sequence(model: type[Model]) -> None:
    """Have new rows numbered after the highest stored. SQLite does that by itself."""
    if connection.vendor == "postgresql" and isinstance(model._meta.pk, AutoField):
        table, column = table_of(model), model._meta.pk.column
        following = f'COALESCE(MAX("{column}"), 0) + 1'
        statement = f"SELECT setval(pg_get_serial_sequence(%s, %s), {following}, false)"
        sql.run(f"{statement} FROM {table}", table, column)
