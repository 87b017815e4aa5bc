"""Other accounts on the machine cannot read the database, whoever made its folder."""

import gzip
import os
import stat
import sys

import pytest

from tests.servers import Installation
from tests.upgrades.release import RELEASES, Release

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform == "win32", reason="reads POSIX permissions"),
]


@pytest.fixture
def folder(tmp_path):
    usual = os.umask(0o022)
    tmp_path.chmod(0o755)
    yield tmp_path
    os.umask(usual)


def modes(folder):
    return [stat.S_IMODE(path.stat().st_mode) for path in folder.glob("*.sqlite3*")]


def test_a_new_database_with_its_log(folder):
    with Installation(folder).site():
        assert modes(folder) == [0o600] * 3


def test_one_from_an_earlier_release_with_the_copies_from_upgrades(folder):
    stored = gzip.decompress(Release(RELEASES / "0.1.0").database.read_bytes())
    for name in ("scorekeeper.sqlite3", "scorekeeper-before-20260101-120000.sqlite3"):
        (folder / name).write_bytes(stored)

    with Installation(folder).site():
        assert modes(folder) == [0o600] * 5
