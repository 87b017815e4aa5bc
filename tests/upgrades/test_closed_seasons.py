"""A season that the first release closed keeps its table. An open one takes today's rules."""

import gzip
import json
import sqlite3
from contextlib import closing

import pytest

from tests.clients import LiveApi
from tests.servers import Installation
from tests.upgrades import release as releases

pytestmark = pytest.mark.slow

RELEASE = releases.Release(releases.RELEASES / "0.1.0")
SEASON, GUS_AND_HAL = "hch2o2m6qaghy5ck", "tournaments/fth2rzrvsveaao7n/entries/"
LEAGUE, SWISS = "5mb6w7cq3bhjb5bd", "s63o4cqhngprjite"


def changes(answers, closed):
    """Gus replaces Bo once the league is over, and the Swiss night is dated before it."""
    winners = answers[f"tournaments/{LEAGUE}/entries/"]["results"][0]["id"]
    gus = answers[GUS_AND_HAL]["results"][-1]["player_ids"][0]
    return [
        ("season", SEASON, "closed", closed),
        ("entry", winners, "partner_id", gus),
        ("tournament", SWISS, "starts_at", "2020-01-02 19:00:00"),
    ]


def from_database(installation, edits):
    path = installation.folder / "scorekeeper.sqlite3"
    path.write_bytes(gzip.decompress(RELEASE.database.read_bytes()))
    with closing(sqlite3.connect(path)) as database, database:
        for model, pk, column, value in edits:
            database.execute(
                f"UPDATE tournaments_{model} SET {column} = ? WHERE id = ?", (value, pk)
            )


def from_backup(installation, edits):
    heading, *rows = map(json.loads, gzip.decompress(RELEASE.backup.read_bytes()).splitlines())
    columns = {table["name"]: table["columns"] for table in heading["tables"]}
    for model, pk, column, value in edits:
        (row,) = (row for row in rows if row[0] == pk)
        stored = f"{value}+00:00" if column == "starts_at" else value
        row[columns[f"tournaments.{model}"].index(column)] = stored
    lines = "".join(json.dumps(line) + "\n" for line in [heading, *rows])
    (path := installation.folder / "edited.backup").write_bytes(gzip.compress(lines.encode()))
    installation.run("restore", path)


def seen(api):
    rows = api.list(f"seasons/{SEASON}/standings/")
    points = {row["name"]: row["points"] for row in rows}
    return points["Bo"], points.get("Gus"), api.get(f"seasons/{SEASON}/")["tournaments"][0]


@pytest.mark.parametrize("opened", [from_database, from_backup])
@pytest.mark.parametrize(
    ("closed", "expected"), [(True, (28, 10, LEAGUE)), (False, (38, None, SWISS))]
)
def test_its_rules_are_settled_by_whether_it_was_closed(tmp_path, opened, closed, expected):
    then, installation = RELEASE.recorded(), Installation(tmp_path, **releases.SETTINGS)
    opened(installation, changes(then["answers"], closed))

    with installation.site() as site:
        api = LiveApi(site.url, then["token"])
        assert seen(api) == expected
        for now_closed in (not closed, closed):
            api.ok("PATCH", f"seasons/{SEASON}/", {"closed": now_closed})
            assert seen(api) == expected
