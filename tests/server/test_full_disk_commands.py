"""`backup` and `restore` where no file may grow past a size, as on a disk that fills."""

import sqlite3
import sys
from contextlib import closing

import pytest

from tests.servers import ROOT, Installation
from tests.upgrades.release import RELEASES

pytest.importorskip("resource")
pytestmark = pytest.mark.slow

BACKUP = RELEASES / "0.1.0" / "club.backup"
LIMITED = """
import os, resource, sys
resource.setrlimit(resource.RLIMIT_FSIZE, (int(sys.argv[1]),) * 2)
os.execv(sys.executable, [sys.executable, "-B", *sys.argv[2:]])
"""
ADVICE = "If its disk is full, make room and try again."


def refusal(folder, room, *arguments):
    cramped = Installation(folder, (sys.executable, "-c", LIMITED, room, ROOT / "manage.py"))
    done = cramped.run(*arguments, check=False)
    assert done.returncode == 1
    (line,) = done.stderr.splitlines()
    return line.removeprefix("CommandError: ")


def contents(folder):
    with closing(sqlite3.connect(folder / "scorekeeper.sqlite3")) as database:
        return list(database.iterdump()), sorted(folder.glob("*backup*"))


def test_both_say_so_and_change_nothing(tmp_path):
    Installation(tmp_path).create_club()
    Installation(tmp_path).run("backup", file := tmp_path / "club.backup")
    before = contents(tmp_path), file.read_bytes()

    assert refusal(tmp_path, 40_000, "restore", BACKUP, "--force") == (
        f"The database could not be used (disk I/O error). {ADVICE} Nothing was changed."
    )
    # With another connection open, as beside a running server, reading needs no room.
    with closing(sqlite3.connect(tmp_path / "scorekeeper.sqlite3")) as server:
        server.execute("SELECT 1 FROM scorekeeper_club").fetchall()
        assert refusal(tmp_path, 500, "backup", file) == (
            f"Cannot write {file}: File too large. No backup was made."
        )
    assert (contents(tmp_path), file.read_bytes()) == before


def test_a_restore_with_no_room_for_the_tables_can_be_run_again(tmp_path):
    assert refusal(tmp_path, 100_000, "restore", BACKUP).endswith(f"{ADVICE} Nothing was changed.")

    assert "Restored" in Installation(tmp_path).run("restore", BACKUP).stdout
