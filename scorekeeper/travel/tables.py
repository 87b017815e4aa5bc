"""Which rows are a club's, and which of them travel. It follows from the models' foreign keys."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from django.db.models import AutoField, BinaryField, Case, Field, JSONField, Model, QuerySet, When

from scorekeeper.backups.queries.tables import backed_up_models
from scorekeeper.models import Club

# A value for each of a table's `fields`, with JSON as text, so that rows can be hashed.
Row = tuple[Any, ...]
BATCH = 2000

as_text = json.JSONEncoder(sort_keys=True, allow_nan=False).encode


@dataclass(frozen=True)
class ClubTable:
    model: type[Model]
    # The lookup from one of its rows to the club.
    path: str

    @cached_property
    def fields(self) -> list["Field[Any, Any]"]:
        """Without a numbered key or a game's `restore_mark`, which each server gives its own."""
        return [
            field
            for field in self.model._meta.fields
            if not isinstance(field, AutoField) and field.name != "restore_mark"
        ]

    @cached_property
    def columns(self) -> list[str]:
        return [field.attname for field in self.fields]

    def positions_of(self, kind: type["Field[Any, Any]"]) -> list[int]:
        return [at for at, field in enumerate(self.fields) if isinstance(field, kind)]

    def of(self, club_id: str) -> QuerySet[Any]:
        return self.model._base_manager.filter(**{self.path: club_id})

    def values(self, club_id: str, *first: str) -> QuerySet[Any]:
        """The club's rows in order. A table's own rematch has no club, so that link is left out."""
        columns = [
            Case(When(**{f"{field.name}__{self.path}": club_id}, then=field.attname))
            if field.related_model is self.model
            else field.attname
            for field in self.fields
        ]
        return self.of(club_id).order_by("pk").values_list(*first, *columns)

    def stored(self, club_id: str) -> Iterator[tuple[Any, Row]]:
        """The club's rows, each with its key."""
        texts, blobs = self.positions_of(JSONField), self.positions_of(BinaryField)
        for key, *row in self.values(club_id, "pk").iterator(BATCH):
            for at in texts:
                row[at] = None if row[at] is None else as_text(row[at])
            for at in blobs:
                row[at] = bytes(row[at])
            yield key, tuple(row)

    def build(self, row: Row) -> Any:
        """The row as an unsaved object."""
        values = {
            field.attname: json.loads(value) if value and isinstance(field, JSONField) else value
            for field, value in zip(self.fields, row, strict=True)
        }
        return self.model(**values)


@cache
def club_tables() -> dict[type[Model], ClubTable]:
    """Every table whose rows belong to a club, whether or not they travel."""
    paths = {model: _path_to_club(model) for model in backed_up_models().values()}
    return {model: ClubTable(model, path) for model, path in paths.items() if path}


@cache
def travelling_tables() -> dict[type[Model], ClubTable]:
    """Those in a club's file. A model opts out with `travels = False`."""
    return {model: table for model, table in club_tables().items() if _travels(model)}


def parents_of(model: type[Model]) -> list[tuple["Field[Any, Any]", type[Model]]]:
    """Each foreign key, with the model that it points to."""
    fields = model._meta.fields
    return [(each, each.related_model) for each in fields if isinstance(each.related_model, type)]


def _path_to_club(model: type[Model]) -> str:
    """The shortest that every row of a club has. Empty if there is none."""
    paths = []
    for field, parent in parents_of(model):
        if parent is Club:
            return field.name
        if not field.null and (rest := _path_to_club(parent)):
            paths.append(f"{field.name}__{rest}")
    return min(paths, key=lambda path: path.count("__"), default="")


def _travels(model: type[Model]) -> bool:
    """A row cannot go without all that it points to, so a membership stays with its account."""
    parents = {parent for _, parent in parents_of(model)} - {model, Club}
    return (
        model in club_tables() and getattr(model, "travels", True) and all(map(_travels, parents))
    )
