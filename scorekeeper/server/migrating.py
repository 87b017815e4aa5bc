"""Bringing the database up to date before a command uses it."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.core.management import CommandError, call_command
from django.db import OperationalError, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone

MIGRATION_LOCK = 0x5BADE5


def migrate(say: Callable[[str], object]) -> None:
    try:
        connection.ensure_connection()
    except OperationalError as error:
        raise CommandError(f"Cannot open the database: {error}") from error
    # Web and worker processes start together, and only one of them may migrate.
    _advisory("pg_advisory_lock")
    try:
        executor = MigrationExecutor(connection)
        if not executor.migration_plan(executor.loader.graph.leaf_nodes()):
            return
        if connection.vendor == "sqlite" and executor.loader.applied_migrations:
            say(f"Upgrading the database. A copy from before is in {_copy_sqlite_file()}")
        with _all_or_nothing():
            call_command("migrate", verbosity=0, interactive=False, skip_checks=True)
    finally:
        _advisory("pg_advisory_unlock")


@contextmanager
def _all_or_nothing() -> Iterator[None]:
    """Or a disk that fills could leave SQLite with a migration made but not recorded."""
    if connection.vendor != "sqlite":
        yield
        return
    try:
        with connection.constraint_checks_disabled(), transaction.atomic():
            yield
    except transaction.TransactionManagementError as error:
        # Django's tidying up after a failed statement fails too, and would hide the cause.
        raise (error.__context__ or error) from None


def _advisory(function: str) -> None:
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(f"SELECT {function}(%s)", [MIGRATION_LOCK])


def _copy_sqlite_file() -> Path:
    path = Path(connection.settings_dict["NAME"])
    copy = path.with_stem(f"{path.stem}-before-{timezone.now():%Y%m%d-%H%M%S}")
    copy.touch(mode=0o600)
    try:
        with closing(sqlite3.connect(copy)) as target:
            connection.connection.backup(target)
    except sqlite3.Error:
        # Half a copy would only mislead, and take up the room that is lacking.
        copy.unlink(missing_ok=True)
        raise
    return copy
