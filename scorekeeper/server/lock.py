"""Keeps a second server, or a restore, away from a database that a server is using."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.core.management import CommandError
from django.db import connection

from scorekeeper.server import address

# A server that was killed a moment ago may not have let go yet.
WAIT_SECONDS = 0.5
OTHER_PROCESSES = """
    SELECT 1 FROM pg_stat_activity
    WHERE datname = current_database()
    AND application_name LIKE 'scorekeeper-%'
    AND application_name <> current_setting('application_name')
"""


class AlreadyServingError(CommandError):
    pass


@contextmanager
def lock_for_serving() -> Iterator[None]:
    """Be the SQLite file's only server. PostgreSQL takes any number."""
    if connection.vendor != "sqlite":
        yield
        return
    with closing(_open_lock_file()) as lock:
        if not _runs(lock, "BEGIN IMMEDIATE"):
            _refuse_during_a_restore(lock)
            raise AlreadyServingError(
                f"Scorekeeper is already running on this data folder, at {address.public_url()}"
            )
        yield


@contextmanager
def lock_for_restoring() -> Iterator[None]:
    """Refuse while a server is running, which would go on answering from what it remembers."""
    if connection.vendor != "sqlite":
        with connection.cursor() as cursor:
            cursor.execute(OTHER_PROCESSES)
            if cursor.fetchone():
                raise CommandError(
                    "A server or a worker is running on this database. Stop them all first. "
                    "Nothing was changed."
                )
        yield
        return
    with closing(_open_lock_file()) as lock:
        if not _runs(lock, "BEGIN EXCLUSIVE"):
            _refuse_during_a_restore(lock)
            raise CommandError(
                f"Scorekeeper is running at {address.public_url()}. Stop it first. "
                "Nothing was changed."
            )
        yield


def _open_lock_file() -> sqlite3.Connection:
    """An empty database: SQLite's locks work on every system, and end with their process."""
    path = Path(connection.settings_dict["NAME"]).resolve().with_suffix(".lock")
    lock = sqlite3.connect(path, timeout=WAIT_SECONDS, isolation_level=None)
    # With no journal it writes nothing, so a full disk does not keep a server from starting.
    _runs(lock, "PRAGMA journal_mode=OFF")
    return lock


def _refuse_during_a_restore(lock: sqlite3.Connection) -> None:
    # A server's lock lets readers in, and a restore's does not.
    if not _runs(lock, "PRAGMA schema_version"):
        raise CommandError("A backup is being restored. Try again when that has finished.")


def _runs(lock: sqlite3.Connection, statement: str) -> bool:
    """Run the statement. False if another process's lock is in its way."""
    try:
        lock.execute(statement).fetchall()
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        return False
    return True
