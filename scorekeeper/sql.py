"""Plain SQL, for the few lookups that every save or every poll makes.

The ORM takes longer to build one of these queries than to run it. Anywhere else, use the ORM.
"""

from typing import Any, TypeVar

from django.db import connection
from django.db.models import Model

M = TypeVar("M", bound=Model)


def row_with(model: type[M], column: str, value: str) -> M | None:
    """The object whose `column` holds `value`. Only `value` may come from a user."""
    query = f'SELECT * FROM "{model._meta.db_table}" WHERE "{column}" = %s'
    return next(iter(model._default_manager.raw(query, [value])), None)


def run(statement: str, *values: Any) -> list[Any]:
    """Execute a statement, and return the first column of any rows that it gives."""
    with connection.cursor() as cursor:
        cursor.execute(statement, values)
        return [row[0] for row in cursor.fetchall()] if cursor.description else []
