"""What one release stored, and what it said about it."""

import gzip
import hashlib
import json
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import pytest

from tests.servers import ROOT

RELEASES = Path(__file__).parent / "releases"
# The first release's, which it did not record.
SETTINGS = {"SCOREKEEPER_URL": "http://scores.test"}
OWNER = {"name": "Zoë", "email": "zoe@example.org", "password": "spades are trumps"}


class Release(NamedTuple):
    folder: Path

    @property
    def database(self):
        return self.folder / "scorekeeper.sqlite3.gz"

    @property
    def backup(self):
        return self.folder / "club.backup"

    @property
    def club_file(self):
        return self.folder / "ours.club"

    @property
    def record(self):
        """Its secrets, migrations, schema and answers, its data folder, and what a phone kept."""
        return self.folder / "record.json.gz"

    def recorded(self):
        return json.loads(gzip.decompress(self.record.read_bytes()))


def each_release(holding="token"):
    """Runs a test on each release whose record has that part. The first has only some."""
    every = map(Release, sorted(RELEASES.iterdir()))
    chosen = [each for each in every if holding in each.recorded()]
    return pytest.mark.parametrize("release", chosen, ids=[each.folder.name for each in chosen])


def known_then(now, then):
    """`now`, without the fields that have been added since."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {name: known_then(now[name], then[name]) for name in then if name in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(known_then, now, then))
    return now


def rows_in(file):
    """Of a backup or a club's file, by table."""
    heading, *lines = map(json.loads, gzip.decompress(file.read_bytes()).splitlines())
    rows = iter(lines)
    return {
        table["name"]: [
            dict(zip(table["columns"], row, strict=True)) for row in islice(rows, table["rows"])
        ]
        for table in heading["tables"]
    }


def migrations():
    paths = [*ROOT.glob("scorekeeper/migrations/0*.py"), *ROOT.glob("tournaments/migrations/0*.py")]
    return {
        path.relative_to(ROOT).as_posix(): hashlib.sha256(path.read_text().encode()).hexdigest()
        for path in paths
    }


def routes(api):
    paths = api.get("schema/?format=json")["paths"]
    return sorted(f"{method.upper()} {path}" for path in paths for method in paths[path])
