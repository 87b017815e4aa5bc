"""Reading a thousand rows again when only a few have changed.

Turning rows into objects costs far more than the query. So the database writes each row as a line
of text, and only rows whose line is new are fetched. Every column is in the line, so nothing here
relies on a write saying what it changed.
"""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypeVar

from django.db import connection
from django.db.models import Aggregate, Func, QuerySet, TextField, Value

T = TypeVar("T")

# Past this, naming the changed rows is no cheaper than reading them all.
MOST_CHANGED = 400


def reread(
    rows: QuerySet[Any],
    columns: Sequence[str],
    known: Mapping[str, T],
    build: Callable[[QuerySet[Any]], Iterable[tuple[str, T]]],
) -> dict[str, T]:
    """The rows as objects by line, in no order. `build` pairs each row's `line` with its object."""
    sqlite = connection.vendor == "sqlite"
    array = "json_array" if sqlite else "json_build_array"
    template = f"CAST({array}(%(expressions)s) AS text)"
    line = Func("pk", *columns, template=template, output_field=TextField())
    rows, kept = rows.order_by(), {}
    if known:
        # As one value, because SQLite's driver gives up the interpreter at every row.
        function = "group_concat" if sqlite else "string_agg"
        joined = Aggregate(line, Value("\n"), function=function, output_field=TextField())
        text = rows.aggregate(lines=joined)["lines"]
        lines = text.split("\n") if text else []
        kept = {each: known[each] for each in lines if each in known}
        if len(kept) == len(lines):
            return kept
        if len(lines) - len(kept) > MOST_CHANGED:
            kept = {}
        else:
            rows = rows.filter(pk__in=[json.loads(each)[0] for each in lines if each not in known])
    return kept | dict(build(rows.annotate(line=line)))
