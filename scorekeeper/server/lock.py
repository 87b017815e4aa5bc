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
    with _try_lock("BEGIN IMMEDIATE") as taken:
        if not taken:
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
    with _try_lock("BEGIN EXCLUSIVE") as taken:
        if not taken:
            raise CommandError(
                f"Scorekeeper is running at {address.public_url()}. Stop it first. "
                "Nothing was changed."
            )
        yield


@contextmanager
def _try_lock(begin: str) -> Iterator[bool]:
    """Hold the lock for the block, or give False if a server has it."""
    # An empty database: SQLite's locks work on every system, and end with their process.
    path = Path(connection.settings_dict["NAME"]).resolve().with_suffix(".lock")
    with closing(sqlite3.connect(path, timeout=WAIT_SECONDS, isolation_level=None)) as lock:
        # With no journal it writes nothing, so a full disk does not keep a server from starting.
        _runs(lock, "PRAGMA journal_mode=OFF")
        taken = _runs(lock, begin)
        # A server's lock lets readers in, and a restore's does not.
        if not (taken or _runs(lock, "PRAGMA schema_version")):
            raise CommandError("A backup is being restored. Try again when that has finished.")
        yield taken


def _runs(lock: sqlite3.Connection, statement: str) -> bool:
    """Run the statement. False if another process's lock is in its way."""
    try:
        lock.execute(statement).fetchall()
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        return False
    return True
