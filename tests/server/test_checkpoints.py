"""SQLite's log reaches the main file through the sweep, and never while a save commits."""

import shutil
import sqlite3
from contextlib import closing

import pytest
from django.db import connection
from django.db.backends.signals import connection_created

from scorekeeper.models import Club
from scorekeeper.server.checkpoints import checkpoint

pytestmark = [
    pytest.mark.skipif(connection.vendor != "sqlite", reason="is about SQLite"),
    pytest.mark.django_db(transaction=True),
]


def test_saves_are_flushed_and_no_commit_starts_a_checkpoint():
    names = ("synchronous", "fullfsync", "wal_autocheckpoint")

    values = [connection.cursor().execute(f"PRAGMA {name}").fetchone()[0] for name in names]

    assert values == [2, 1, 0]


def test_a_checkpoint_keeps_writers_out_while_it_brings_the_main_file_up_to_date(tmp_path):
    path, refusals = connection.settings_dict["NAME"], []
    Club.objects.create(name="Saved")

    def try_to_write(**_):
        with closing(sqlite3.connect(path, timeout=0)) as writer:
            try:
                writer.execute("BEGIN IMMEDIATE")
            except sqlite3.OperationalError as error:
                refusals.append(str(error))

    connection_created.connect(try_to_write)
    checkpoint()
    connection_created.disconnect(try_to_write)

    assert refusals == ["database is locked"]
    with closing(sqlite3.connect(shutil.copy(path, tmp_path))) as main_file:
        assert main_file.execute("SELECT name FROM scorekeeper_club").fetchall() == [("Saved",)]
