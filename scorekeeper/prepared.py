"""Lookups whose SQL is built once, for the few that every save or every poll makes.

Django builds a query afresh each time, which takes ten times as long as fetching one row by its
key. Anywhere else, use the ORM as usual.
"""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, Generic, TypeVar

from django.db import connection
from django.db.models import Model, QuerySet

M = TypeVar("M", bound=Model)

BLANK = "the value to look up"


class Prepared(Generic[M]):
    """Decorates a function that takes one text and returns a queryset that filters by it."""

    def __init__(self, lookup: Callable[[str], QuerySet[M, Any]]) -> None:
        self.lookup = lookup

    def rows(self, value: str) -> list[Sequence[Any]]:
        compiler, sql, params, converters = self._compiled
        with connection.cursor() as cursor:
            cursor.execute(sql, [value if each == BLANK else each for each in params])
            return list(compiler.apply_converters(cursor.fetchall(), converters))

    def values(self, value: str) -> list[Any]:
        """The first column of each row."""
        return [row[0] for row in self.rows(value)]

    def first(self, value: str) -> M | None:
        """For a queryset of whole objects, with no `select_related`."""
        model: type[M] = self._compiled[0].query.model
        return next((model.from_db(connection.alias, (), row) for row in self.rows(value)), None)

    @cached_property
    def _compiled(self) -> tuple[Any, str, Sequence[Any], object]:
        compiler = self.lookup(BLANK).query.get_compiler(connection.alias)
        sql, params = compiler.as_sql()
        return compiler, sql, params, compiler.get_converters([each[0] for each in compiler.select])
