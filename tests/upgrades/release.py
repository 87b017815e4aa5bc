"""What one release stored, and what it said about it."""

import gzip
import hashlib
import json
from pathlib import Path
from typing import NamedTuple

from tests.servers import ROOT

RELEASES = Path(__file__).parent / "releases"
# Links in the API's answers then do not depend on the port.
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
    def record(self):
        """Its secrets, its migrations, its routes, and the API's answers by path."""
        return self.folder / "record.json.gz"

    def recorded(self):
        return json.loads(gzip.decompress(self.record.read_bytes()))


def migrations():
    paths = [*ROOT.glob("scorekeeper/migrations/0*.py"), *ROOT.glob("tournaments/migrations/0*.py")]
    return {
        path.relative_to(ROOT).as_posix(): hashlib.sha256(path.read_text().encode()).hexdigest()
        for path in paths
    }


def routes(api):
    paths = api.get("schema/?format=json")["paths"]
    return sorted(f"{method.upper()} {path}" for path in paths for method in paths[path])
