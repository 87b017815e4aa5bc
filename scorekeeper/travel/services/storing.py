"""Storing how a club's file differs. The SQL is made ready first, so the lock is held briefly.

A changed row is deleted and inserted again, past Django's cascades. Foreign keys are checked at
the commit, so what points to it is kept, and no unique column clashes on the way.
"""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from django.db import connection, connections
from django.db.models import DateField, Field, Model

from scorekeeper.backups.services.whole_tables import insert_into, table_of
from scorekeeper.models import Event
from scorekeeper.travel.queries.arrivals import EVENTS, Arrival
from scorekeeper.travel.tables import (
    BATCH,
    ClubTable,
    Row,
    club_tables,
    parents_of,
    travelling_tables,
)


class Statement(NamedTuple):
    sql: str
    rows: Sequence[Sequence[Any]]


def statements_for(arrival: Arrival) -> list[Statement]:
    deleting = [_deleting(Event, arrival.reworded)]
    reworded = [(*row, key) for key, row in arrival.reworded.items()]
    inserting = [_inserting(EVENTS, reworded, Event._meta.pk)]
    for model, difference in arrival.differences.items():
        deleting.append(_deleting(model, difference.removed))
        inserting.append(_inserting(travelling_tables()[model], difference.added))
    return [statement for statement in (*deleting, *inserting) if statement.rows]


def run_all(arrival: Arrival, statements: Iterable[Statement]) -> None:
    """Call it under the club's lock."""
    if arrival.stored:
        _delete_orphans(arrival)
    with connection.cursor() as cursor:
        for statement in statements:
            cursor.executemany(*statement)


def _delete_orphans(arrival: Arrival) -> None:
    """Rows that stay here end with what they point to, as a letter does with its entry."""
    for model in club_tables().keys() - travelling_tables().keys():
        for field, parent in parents_of(model):
            if parent in travelling_tables() and arrival.differences[parent].removed:
                gone = list(arrival.gone(parent))
                for start in range(0, len(gone), BATCH):
                    some = {f"{field.name}__in": gone[start : start + BATCH]}
                    model._base_manager.filter(**some).delete()


def _deleting(model: type[Model], keys: Iterable[Any]) -> Statement:
    sql = f'DELETE FROM {table_of(model)} WHERE "{model._meta.pk.column}" = %s'
    return Statement(sql, [(key,) for key in keys])


def _inserting(table: ClubTable, rows: Iterable[Row], *more: "Field[Any, Any]") -> Statement:
    """Each row ends with a value for each of `more`."""
    given = [*table.fields, *more]
    local = [each for each in table.model._meta.fields if not (each in given or each.primary_key)]
    defaults, dates = [each.get_default() for each in local], table.positions_of(DateField)
    database, prepared = connections["default"], []
    for row in rows:
        values = [*row, *defaults]
        for at in dates:
            values[at] = given[at].get_db_prep_save(values[at], database)
        prepared.append(values)
    return Statement(insert_into(table.model, [*given, *local]), prepared)
