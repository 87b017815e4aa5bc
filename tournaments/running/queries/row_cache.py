"""Reading a thousand rows again when only a few have changed.

Turning rows into objects costs far more than the query. So the database writes each row as a line
of JSON, and only new lines become objects. Every column is in the line, so nothing here relies on
a write saying what it changed.
"""

import json
from collections.abc import Callable, Mapping, Sequence
from datetime import UTC, datetime
from typing import Any, TypeVar

from django.db import connection
from django.db.models import BooleanField, DateTimeField, Field, JSONField

from scorekeeper import sql

T = TypeVar("T")
# One table's part of a row, by its fields' attributes.
Values = dict[str, Any]


class Lines:
    """A query's FROM and WHERE, with the fields to read of each table by its alias there."""

    def __init__(self, source: str, **fields: Sequence["Field[Any, Any]"]) -> None:
        self.source, self.fields = source, fields
        self.columns = ", ".join(
            f'CAST({alias}."{each.column}" AS text)'
            if isinstance(each, JSONField)
            else f'{alias}."{each.column}"'
            for alias, of_table in fields.items()
            for each in of_table
        )

    def reread(self, key: str, known: Mapping[str, T], build: Callable[..., T]) -> dict[str, T]:
        """The rows as objects by line, in no order. `build` takes each table's `Values`."""
        sqlite = connection.vendor == "sqlite"
        line = f"CAST({'json_array' if sqlite else 'json_build_array'}({self.columns}) AS text)"
        # As one value, because SQLite's driver gives up the interpreter at every row.
        joined = f"{'group_concat' if sqlite else 'string_agg'}({line}, '\n')"
        [text] = sql.run(f"SELECT {joined} FROM {self.source}", key)
        lines = text.split("\n") if text else []
        return {each: known.get(each) or build(**self._decoded(each)) for each in lines}

    def _decoded(self, line: str) -> dict[str, Values]:
        values = iter(json.loads(line))
        return {
            alias: {each.attname: _value(each, next(values)) for each in of_table}
            for alias, of_table in self.fields.items()
        }


def _value(field: "Field[Any, Any]", stored: Any) -> Any:
    """SQLite has no true or false, and gives times in UTC without a zone."""
    if stored is None:
        return None
    if isinstance(field, DateTimeField):
        moment = datetime.fromisoformat(stored)
        return moment.replace(tzinfo=moment.tzinfo or UTC)
    if isinstance(field, JSONField):
        return json.loads(stored)
    return bool(stored) if isinstance(field, BooleanField) else stored
