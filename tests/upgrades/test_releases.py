"""What each release stored opens whole. Never change `releases/`, or these checks, to pass."""

import gzip
import json
import sqlite3
from contextlib import closing
from urllib.parse import urlsplit

import pytest

from tests.clients import LiveApi
from tests.journeys.phone import PHONE, Phone
from tests.servers import ROOT, Installation, direct_session, eventually, post_form
from tests.upgrades import release as releases
from tests.upgrades.release import each_release, known_then
from tests.upgrades.schemas import broken_promises

# A restore marks every game anew, and adds a row for each club.
MARK, RESTORES = "restore_mark", "scorekeeper.restore"


def installed(release, folder, **settings):
    """With the keys that its data folder held. Its choices would let phones in, so stay out."""
    then = release.recorded()
    for name in {"secret-key", "computer-key.txt"}.intersection(then.get("files", ())):
        (folder / name).write_text(then["files"][name])
    return Installation(folder, **then.get("settings", releases.SETTINGS), **settings)


def with_its_database(release, folder):
    (path := folder / "scorekeeper.sqlite3").write_bytes(
        gzip.decompress(release.database.read_bytes())
    )
    # As if the upgrade came before they ran out.
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("UPDATE django_session SET expire_date = '2200-01-01 00:00:00'")
    return installed(release, folder)


def by_key(rows):
    """The two databases order text differently."""
    return {next(iter(row.values())): row for row in rows}


def assert_has_every_row(release, installation, restored):
    installation.run("backup", again := installation.folder / "again.backup")
    now = releases.rows_in(again)
    for table, rows in releases.rows_in(release.backup).items():
        stored, found = by_key(rows), by_key(now[table])
        if restored:
            found = known_then(found, stored) if table == RESTORES else found
            stored = {key: {c: row[c] for c in row if c != MARK} for key, row in stored.items()}
        assert (len(found), known_then(found, stored)) == (len(stored), stored), table


def play_out(api, tournament):
    while playing := api.list(f"tournaments/{tournament}/matches/?status=playing"):
        for match in playing:
            api.ok("PUT", f"games/{match['game']}/result/", {"scores": [500, 300]})
        api.settle(tournament)
    return api.get(f"tournaments/{tournament}/")["status"]


def assert_the_first_release_plays_on(then, site, api, browser):
    card = browser.get(site.url + urlsplit(then["card"]).path)
    assert card.url == f"{site.url}/g/{then['game_at_card']}/"
    owner = {"username": releases.OWNER["email"], "password": releases.OWNER["password"]}
    assert post_form(browser, f"{site.url}/sign-in/", owner).status_code == 302
    assert "A renege?" in browser.get(f"{site.url}/t/{then['running']}/desk/").text

    path, hand = f"games/{then['kitchen_game']}/hands/2/", {"bids": [6, 6], "tricks": [7, 6]}
    assert LiveApi(site.url, then["kitchen_key"]).ok("PUT", path, hand)["scores"] == [152, -40]
    assert play_out(api, then["running"]) == "finished"


def assert_what_came_later_plays_on(then, site, api, browser):
    for address in then["addresses"]:
        assert browser.get(site.url + address).status_code == 200, address

    at_home = then["unconfirmed"]
    LiveApi(site.url, at_home["key"]).post(f"games/{at_home['game']}/confirm/")
    api.settle(at_home["tournament"])
    assert api.get(f"tournaments/{at_home['tournament']}/")["status"] == "finished"

    league = f"tournaments/{then['league']}/"
    api.post(f"{league}nights/2150-02-04/call/")
    api.settle(then["league"])
    assert len(api.list(f"{league}matches/?status=playing")) == 2
    made = api.post(f"recipes/{then['recipe']}/tournaments/", {"starts_at": "2151-07-02T19:00:00Z"})
    assert (made["fee"]["early_until"], len(made["breaks"])) == ("2151-06-01T00:00:00Z", 2)

    cut_short = then["interrupted"]
    theirs, event = LiveApi(site.url, cut_short["token"]), f"tournaments/{cut_short['tournament']}/"
    entry = f"{event}entries/{cut_short['entry']}/"
    eventually(lambda: theirs.get(entry)["name"] == "Anonymous 1 & Bo", what="The anonymising")
    assert theirs.list("club/quotas/")
    # Unless its half hour is over already.
    theirs.send("DELETE", f"{event}break/")
    theirs.settle(cut_short["tournament"])
    assert play_out(theirs, cut_short["tournament"]) == "finished"


@pytest.mark.slow
@each_release()
@pytest.mark.parametrize("way", ["database", "backup", "backup on PostgreSQL"])
def test_it_opens_whole_and_plays_on(request, tmp_path, release, way):
    then = release.recorded()
    if way == "database":
        installation = with_its_database(release, tmp_path)
    else:
        url = request.getfixturevalue("postgres").new_database() if "PostgreSQL" in way else ""
        installation = installed(release, tmp_path, DATABASE_URL=url)
        installation.run("restore", release.backup)

    assert_has_every_row(release, installation, restored=way != "database")

    with installation.site() as site:
        api, browser = LiveApi(site.url, then["token"]), direct_session()
        for path, answer in then["answers"].items():
            assert known_then(api.get(path), answer) == answer, path
        assert set(then["routes"]) - set(releases.routes(api)) == set()

        assert_the_first_release_plays_on(then, site, api, browser)
        if "interrupted" in then:
            assert_what_came_later_plays_on(then, site, api, browser)
        assert "Traceback" not in site.output, site.output


@pytest.mark.slow
@each_release(holding="phone")
def test_browsers_stay_signed_in_and_a_phone_sends_what_it_kept(browser, tmp_path, release):
    then = release.recorded()
    kept, game = then["phone"], then["phone"]["game"]
    with with_its_database(release, tmp_path).site() as site:
        for page in (f"/c/{then['club']}/members/", "/computer/"):
            seen = direct_session().get(site.url + page, cookies=then["cookies"])
            assert (seen.status_code, seen.history) == (200, []), page

        storage = [{"name": name, "value": value} for name, value in kept["storage"].items()]
        state = {"origins": [{"origin": site.url, "localStorage": storage}]}
        with browser.new_context(**PHONE, base_url=site.url, storage_state=state) as context:
            cookies = kept["cookies"].items()
            context.add_cookies([{"name": n, "value": v, "url": site.url} for n, v in cookies])
            phone = Phone(context)
            phone.go(f"/g/{game}/")
            phone.is_saved()
            phone.tap("Undo bid of 3")
            (discarded,) = json.loads(
                phone.evaluate(f"localStorage.getItem('scorekeeper:game:{game}')")
            )["discarded"]

        hands = LiveApi(site.url).get(f"games/{game}/")["hands"]
        assert [hand["tricks"] for hand in hands] == [[7, 6], [5, 8]]
        assert (discarded["hand"]["tricks"], phone.faults) == ([6, 7], [])


@each_release()
def test_no_released_migration_has_been_edited(release):
    then = release.recorded()["migrations"]

    assert known_then(releases.migrations(), then) == then


@each_release(holding="schema")
def test_the_api_still_offers_all_that_it_did(release):
    now = json.loads((ROOT / "docs/openapi.json").read_bytes())

    assert broken_promises(release.recorded()["schema"], now) == []
