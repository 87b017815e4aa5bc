"""What each release stored opens whole. Never change `releases/`, or these checks, to pass."""

import gzip
import json
from contextlib import ExitStack
from itertools import islice
from urllib.parse import urlsplit

import pytest

from tests.clients import LiveApi
from tests.servers import Installation, Postgres, direct_session, post_form
from tests.upgrades import release as releases

FOLDERS = sorted(releases.RELEASES.iterdir())
WAYS = ["database", "backup", "backup on PostgreSQL"]


@pytest.fixture(scope="module", params=FOLDERS, ids=lambda folder: folder.name)
def release(request):
    return releases.Release(request.param)


@pytest.fixture(params=WAYS)
def installation(request, release, tmp_path):
    with ExitStack() as stack:
        settings = dict(releases.SETTINGS)
        if "PostgreSQL" in request.param:
            settings["DATABASE_URL"] = stack.enter_context(Postgres()).new_database()
        installation = Installation(tmp_path, **settings)
        if request.param == "database":
            stored = gzip.decompress(release.database.read_bytes())
            (tmp_path / "scorekeeper.sqlite3").write_bytes(stored)
        else:
            installation.run("restore", release.backup)
        yield installation


def rows_in(backup):
    heading, *lines = map(json.loads, gzip.decompress(backup.read_bytes()).splitlines())
    rows = iter(lines)
    return {
        table["name"]: sorted(
            (dict(zip(table["columns"], row, strict=True)) for row in islice(rows, table["rows"])),
            # The two databases order text differently.
            key=lambda row: str(row[table["columns"][0]]),
        )
        for table in heading["tables"]
    }


def known_then(now, then):
    """`now`, without the fields that have been added since."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {name: known_then(now[name], then[name]) for name in then if name in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(known_then, now, then))
    return now


def play_out(api, tournament):
    while playing := api.list(f"tournaments/{tournament}/matches/?status=playing"):
        for match in playing:
            api.ok("PUT", f"games/{match['game']}/result/", {"scores": [500, 300]})
        api.settle(tournament)
    return api.get(f"tournaments/{tournament}/")["status"]


@pytest.mark.slow
def test_it_opens_whole_and_plays_on(release, installation):
    then, stored = release.recorded(), rows_in(release.backup)

    installation.run("backup", again := installation.folder / "again.backup")
    assert known_then(rows_in(again), stored) == stored

    with installation.site() as site:
        api, browser = LiveApi(site.url, then["token"]), direct_session()
        for path, answer in then["answers"].items():
            assert known_then(api.get(path), answer) == answer, path
        assert set(then["routes"]) - set(releases.routes(api)) == set()

        card = browser.get(site.url + urlsplit(then["card"]).path)
        assert card.url == f"{site.url}/g/{then['game_at_card']}/"
        owner = {"username": releases.OWNER["email"], "password": releases.OWNER["password"]}
        assert post_form(browser, f"{site.url}/sign-in/", owner).status_code == 302
        assert "A renege?" in browser.get(f"{site.url}/t/{then['running']}/desk/").text

        path, hand = f"games/{then['kitchen_game']}/hands/2/", {"bids": [6, 6], "tricks": [7, 6]}
        assert LiveApi(site.url, then["kitchen_key"]).ok("PUT", path, hand)["scores"] == [152, -40]
        assert play_out(api, then["running"]) == "finished"


def test_no_released_migration_has_been_edited(release):
    then = release.recorded()["migrations"]

    assert known_then(releases.migrations(), then) == then
