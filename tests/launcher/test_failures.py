"""What the window says when the server cannot run."""

import errno
import sqlite3
from contextlib import closing

import pytest
from django.core.management import CommandError

from scorekeeper.launcher import failures


def sqlite_error(path, *statements):
    with closing(sqlite3.connect(path)) as database, pytest.raises(sqlite3.Error) as caught:
        database.executescript(";".join(statements))
    return caught.value


def wrapped(cause):
    error = CommandError("Cannot open the database")
    error.__cause__ = cause
    return error


def test_each_cause_has_its_words_however_it_is_wrapped(tmp_path):
    (damaged := tmp_path / "damaged").write_text("Not a database. " * 100)
    make = "CREATE TABLE scores (points)"
    causes = {
        sqlite_error(damaged, make): failures.DAMAGED,
        sqlite_error(tmp_path / "full", "PRAGMA max_page_count=1", make): failures.FULL,
        sqlite_error(tmp_path / "locked", "PRAGMA query_only=1", make): failures.NOT_ALLOWED,
        OSError(errno.ENOSPC, "No space left on device"): failures.FULL,
        PermissionError(errno.EACCES, "Access is denied"): failures.NOT_ALLOWED,
    }

    assert [failures.explain(cause) for cause in causes] == [*causes.values()]
    assert [failures.explain(wrapped(cause)) for cause in causes] == [*causes.values()]


def test_a_refusal_keeps_its_own_words_and_a_fault_asks_for_the_log():
    assert failures.explain(CommandError("Try again later.")) == "Try again later."
    assert failures.explain(KeyError("port")) == failures.UNKNOWN
