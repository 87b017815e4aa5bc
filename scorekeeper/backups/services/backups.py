"""Copying every table to a file and back."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

from django.core.exceptions import ValidationError
from django.db import DataError, IntegrityError, connection, connections, transaction
from django.db.models import Model

from scorekeeper.backups.file_format import (
    Table,
    looks_like_a_backup,
    made_at,
    read_rows,
    write_backup,
)
from scorekeeper.backups.folder import replacing
from scorekeeper.backups.queries.schedule import highest_event_id
from scorekeeper.backups.queries.tables import backed_up_models, check_known, columns_of
from scorekeeper.backups.services.restoring import mark_restore
from scorekeeper.backups.services.whole_tables import (
    check_foreign_keys,
    empty_tables,
    insert_into,
    reset_sequence,
)
from scorekeeper.errors import ConflictError, InvalidError
from scorekeeper.models import Invitation
from scorekeeper.server.right_of_way import between_saves

BATCH = 2000

# Told how many rows are done, and of how many.
Progress = Callable[[int, int], None]


def _silently(done: int, total: int) -> None:
    pass


def back_up(path: Path, progress: Progress = _silently) -> list[Table]:
    """An earlier backup at `path` is replaced only once the new one is safely on disk."""
    if path.exists() and path.stat().st_size and not looks_like_a_backup(path):
        raise ConflictError(f"{path} exists and is not a backup, so it is left alone.")
    with replacing(path) as file, one_moment():
        tables = [
            Table(name, list(columns_of(model)), model._base_manager.count())
            for name, model in backed_up_models().items()
        ]
        if path.exists() and path.stat().st_size and not any(table.rows for table in tables):
            raise ConflictError(
                f"This database is empty, so the backup in {path} is kept. "
                "Is SCOREKEEPER_DATA_DIR or DATABASE_URL right?"
            )
        write_backup(file, tables, _every_row(tables, progress))
    return tables


def restore(
    path: Path, tables: Sequence[Table], overwrite: bool, progress: Progress = _silently
) -> None:
    """All or nothing. `tables` is what `check_backup` found in the file."""
    models = backed_up_models()
    check_known(tables)
    # A new server that has only been started holds its first invitation, and nothing else.
    worth_keeping = [model for model in models.values() if model is not Invitation]
    try:
        with transaction.atomic():
            if not overwrite and any(model._base_manager.exists() for model in worth_keeping):
                raise ConflictError("The database is not empty. Add --force to replace all of it.")
            highest_before = highest_event_id()
            empty_tables(models.values())
            rows, done, total = read_rows(path), 0, sum(table.rows for table in tables)
            for table in tables:
                of_table = islice(rows, table.rows)
                while batch := list(islice(of_table, BATCH)):
                    _insert(models[table.name], table.columns, batch)
                    progress(done := done + len(batch), total)
            # Before the sequences, which PostgreSQL does not roll back.
            check_foreign_keys()
            for model in models.values():
                reset_sequence(model)
            mark_restore(made_at(path), highest_before)
    except (DataError, IntegrityError, ValidationError, ValueError, TypeError) as error:
        raise InvalidError(f"The backup holds a row that cannot be stored: {error}") from error


@contextmanager
def one_moment() -> Iterator[None]:
    """Every read sees the database as it was at the first, and no writer has to wait."""
    if not transaction.get_autocommit():
        # A safety copy, whose caller has already stopped every writer.
        yield
        return
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            with transaction.atomic():
                cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
                yield
            return
        # Not `atomic`, which is set to take SQLite's write lock up front.
        cursor.execute("BEGIN DEFERRED")
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")


def _every_row(tables: Sequence[Table], progress: Progress) -> Iterator[Sequence[object]]:
    models, done, total = backed_up_models(), 0, sum(table.rows for table in tables)
    for table in tables:
        rows = models[table.name]._base_manager.order_by("pk").values_list(*table.columns)
        for row in between_saves(rows.iterator(BATCH)):
            yield row
            if (done := done + 1) % BATCH == 0 or done == total:
                progress(done, total)


def _insert(model: type[Model], columns: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    """As they are, past any `save` or automatic date. A column added since takes its default."""
    fields = columns_of(model)
    given = [fields.pop(column) for column in columns]
    added = list(fields.values())
    # The proxy looks the connection up afresh for each attribute, which is slow for every value.
    database = connections["default"]
    values = [
        [f.get_db_prep_save(f.to_python(v), database) for f, v in zip(given, row, strict=True)]
        + [field.get_db_prep_save(field.get_default(), database) for field in added]
        for row in rows
    ]
    with connection.cursor() as cursor:
        cursor.executemany(insert_into(model, [*given, *added]), values)
