"""`python -m tests.upgrades.make NAME` stores a club as this version would, for later ones to open.

It plays through the real server, and stops unless every table has a row.
"""

import gzip
import json
import os
import sqlite3
import sys
import tempfile
from contextlib import closing

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from scorekeeper.backups.file_format import check_backup  # noqa: E402
from tests.clients import LiveApi  # noqa: E402
from tests.servers import Installation, direct_session, eventually, post_form  # noqa: E402
from tests.upgrades import past, release  # noqa: E402


def paths_to_record(api, kitchen_game):
    yield from ["club/", "members/", "webhooks/", "events/?limit=500", f"games/{kitchen_game}/"]
    for kind, parts in {
        "tournaments": ["", "entries/", "matches/", "standings/", "tables/"],
        "seasons": ["", "standings/", "corrections/"],
        "games": [""],
        "players": [""],
        "rule-sets": [""],
    }.items():
        yield from (f"{kind}/{row['id']}/{part}" for row in api.list(f"{kind}/") for part in parts)


def play(installation):
    invitation, token = installation.create_club("Café Spades ♠")
    with installation.site() as site:
        api, browser = LiveApi(site.url, token), direct_session()
        post_form(browser, site.url + invitation.partition(".test")[2], release.OWNER)
        record = {"token": token, **past.make(api)}

        def idle():
            return not any(browser.get(f"{site.url}/healthz").json()["owed"].values())

        eventually(idle, what="The jobs")
        paths = paths_to_record(api, record["kitchen_game"])
        record["answers"] = {path: api.get(path) for path in paths}
        return record | {"routes": release.routes(api), "migrations": release.migrations()}


def main(name):
    made = release.Release(release.RELEASES / name)
    with tempfile.TemporaryDirectory() as folder:
        allow = {"SCOREKEEPER_WEBHOOKS_ALLOW_PRIVATE": "1"}
        installation = Installation(folder, **release.SETTINGS, **allow)
        record = play(installation)
        installation.run("backup", backup := installation.folder / "club.backup")
        empty = [table.name for table in check_backup(backup) if not table.rows]
        assert not empty, f"Have past.py fill these too: {empty}"
        with closing(sqlite3.connect(installation.folder / "scorekeeper.sqlite3")) as database:
            database.execute("VACUUM INTO ?", [str(whole := installation.folder / "whole")])

        # Fails if it is there, because a release's data is never made again.
        made.folder.mkdir(parents=True)
        made.database.write_bytes(gzip.compress(whole.read_bytes()))
        made.backup.write_bytes(backup.read_bytes())
        made.record.write_bytes(gzip.compress(json.dumps(record).encode()))


if __name__ == "__main__":
    main(sys.argv[1])
