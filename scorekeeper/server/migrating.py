"""Bringing the database up to date before a command uses it."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.core.management import CommandError, call_command
from django.db import OperationalError, connection, transaction
from django.utils import timezone

from scorekeeper import sql
from scorekeeper.server.process import collecting_garbage

MIGRATION_LOCK = 0x5BADE5
APP_TABLES = "SELECT name FROM sqlite_master WHERE name LIKE 'scorekeeper%%'"


def migrate(say: Callable[[str], object]) -> None:
    try:
        connection.ensure_connection()
    except OperationalError as error:
        raise CommandError(f"Cannot open the database: {error}") from error
    # Web and worker processes start together, and only one of them may migrate.
    _advisory("pg_advisory_lock")
    try:
        if _is_up_to_date():
            return
        if connection.vendor == "sqlite" and sql.run(APP_TABLES):
            say(f"Upgrading the database. A copy from before is in {_copy_sqlite_file()}")
        # Each step throws away a set of models, and 60 MB of them would pile up.
        with collecting_garbage(), _all_or_nothing():
            call_command("migrate", verbosity=0, interactive=False, skip_checks=True)
    finally:
        _advisory("pg_advisory_unlock")


def _is_up_to_date() -> bool:
    try:
        call_command("migrate", "--check", verbosity=0, skip_checks=True)
    except SystemExit:
        return False
    return True


@contextmanager
def _all_or_nothing() -> Iterator[None]:
    """One transaction on SQLite, or a full disk could leave a migration made but not recorded."""
    if connection.vendor != "sqlite":
        yield
        return
    # Django's schema editor needs them off, and SQLite cannot switch them inside a transaction.
    sql.run("PRAGMA foreign_keys = OFF")
    try:
        with transaction.atomic():
            yield
    except transaction.TransactionManagementError as error:
        # Django's tidying up after a failed statement fails too, and would hide the cause.
        raise (error.__context__ or error) from None
    finally:
        sql.run("PRAGMA foreign_keys = ON")


def _advisory(function: str) -> None:
    if connection.vendor == "postgresql":
        sql.run(f"SELECT {function}(%s)", MIGRATION_LOCK)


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
