"""The demo season from SQLite to PostgreSQL and back, through the real commands."""

import gzip
import json
from itertools import islice

import pytest

from tests.clients import LiveApi
from tests.players.nights import decided
from tests.servers import Installation, eventually, free_port

# With no account, each start of the server would add an invitation.
MAKE_TOKEN = """
from scorekeeper.access.actors import SYSTEM
from scorekeeper.models import Club, User
from scorekeeper.clubs.services.clubs import create_token
User.objects.create(name="Zoë", email="zoe@example.org")
print(create_token(SYSTEM, Club.objects.get(), "Test", can_write=True))
"""


def rows_in(path):
    """Sorted, because the two databases order text keys differently."""
    lines = map(json.loads, gzip.decompress(path.read_bytes()).splitlines())
    tables = {
        table["name"]: [
            dict(zip(table["columns"], row, strict=True)) for row in islice(lines, table["rows"])
        ]
        for table in next(lines)["tables"]
    }
    return {name: sorted(rows, key=lambda row: str(row.get("id"))) for name, rows in tables.items()}


def what_the_club_sees(api):
    anyone = api.list("players/")[0]["id"]
    eventually(lambda: api.get(f"players/{anyone}/")["up_to_date"])
    (season,) = api.list("seasons/")
    events = [f"tournaments/{each['id']}/" for each in api.list("tournaments/")]
    kinds = ("standings", "matches", "hands")
    return {
        "table": api.list(f"seasons/{season['id']}/standings/"),
        "players": [api.get(f"players/{each['id']}/") for each in api.list("players/")],
        "exports": [api.get(f"{event}export/{what}.json") for event in events for what in kinds],
    }


@pytest.mark.slow
def test_a_whole_season_crosses_both_ways(tmp_path, postgres):
    first, last = Installation(tmp_path / "first"), Installation(tmp_path / "last")
    middle = Installation(tmp_path / "middle", DATABASE_URL=postgres.new_database())
    first.run("demo")
    token = first.run("shell", "-c", MAKE_TOKEN).stdout.splitlines()[-1]
    files, seen, port = [tmp_path / f"{n}.backup" for n in range(3)], [], free_port()

    for at, installation in enumerate((first, middle, last)):
        if at:
            installation.run("restore", files[at - 1])
        with installation.site(port=port) as site:
            api = LiveApi(site.url, token)
            seen.append(what_the_club_sees(api))
            installation.run("backup", files[at])
            # Fails if the next id of an event or a seat is one that the backup has used.
            assert decided(api, "Ann & Bo", "Cy & Di").status == "finished"

    assert (len(seen[0]["table"]), len(seen[0]["players"]), len(seen[0]["exports"])) == (10, 22, 18)
    assert seen[0] == seen[1] == seen[2]
    saved = list(map(rows_in, files))
    # Each restore adds a record of itself, and a new mark for games' ETags. All else is the same.
    assert [len(tables.pop("scorekeeper.restore")) for tables in saved] == [0, 1, 2]
    marks = [{game.pop("restore_mark") for game in tables["scorekeeper.game"]} for tables in saved]
    assert (list(map(len, marks)), len(set.union(*marks))) == ([1, 1, 1], 3)
    assert saved[0] == saved[1] == saved[2]
