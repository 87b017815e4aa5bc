"""`python -m tests.upgrades.make NAME` stores what this version would, for later ones to open.

It plays through the real server, and stops unless every column, rule and format has been used.
"""

import gzip
import json
import os
import sqlite3
import sys
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from tests.clients import LiveApi  # noqa: E402
from tests.push.push_service import PushService, make_certificate  # noqa: E402
from tests.servers import Installation, direct_session, eventually, post_form  # noqa: E402
from tests.sign_up.mail_server import MailServer  # noqa: E402
from tests.upgrades import gaps, release  # noqa: E402
from tests.upgrades.past import (  # noqa: E402
    first_nights,
    house_rules,
    interrupted,
    published_events,
    second_thoughts,
)

# Pushes need HTTPS or this name. With no port in it, links in answers stay the same.
SETTINGS = {"SCOREKEEPER_URL": "http://localhost"}
DATA_FILES = ("secret-key", "computer-key.txt", "computer.json", "backup-status.json")
# For people, so a later version may put them differently.
WORDS = {"summary", "text", "detail", "effects", "why"}
OF_A_TOURNAMENT = ["entries/", "matches/", "standings/", "tables/", "money/", "money/balances/"]


def paths_to_record(api, record):
    yield from ["club/", "members/", "webhooks/", "push-key/", f"recipes/{record['recipe']}/"]
    yield f"games/{record['kitchen_game']}/"
    # A page of the feed, and what follows it.
    events = api.list("events/")
    yield from (f"events/?limit=500&after={each['id']}" for each in events[499::500])
    yield "events/?limit=500"
    for kind, parts in {
        "tournaments": ["", *OF_A_TOURNAMENT, "nights/", "qualifiers/"],
        "seasons": ["", "standings/", "corrections/"],
        "rooms": ["", "tables/"],
        "games": [""],
        "players": [""],
        "rule-sets": [""],
    }.items():
        yield from (f"{kind}/{row['id']}/{part}" for row in api.list(f"{kind}/") for part in parts)
    for tournament in api.list("tournaments/"):
        path = f"tournaments/{tournament['id']}/"
        if api.send("GET", f"{path}picture/").ok:
            yield f"{path}picture/"
        for part, wanted in (("payments", tournament["fee"]), ("acceptances", tournament["terms"])):
            entries = api.list(f"{path}entries/") if wanted else []
            yield from (f"{path}entries/{entry['id']}/{part}/" for entry in entries)


def addresses(api):
    """Those that people keep, and the pages that word the most of what is stored."""
    for room in api.list("rooms/"):
        yield f"/r/{room['id']}/"
        yield urlsplit(api.list(f"rooms/{room['id']}/tables/")[0]["url"]).path
    for each in api.list("tournaments/"):
        pages = ["", "desk/", *(["table/"] if each["private"] else ["embed/", "me/"])]
        yield from (f"/t/{each['id']}/{page}" for page in pages)


def without_words(answer):
    if isinstance(answer, dict):
        # A sheet's warnings have codes. Any others are sentences.
        words = WORDS if "hands" in answer else {*WORDS, "warnings"}
        return {name: without_words(each) for name, each in answer.items() if name not in words}
    return list(map(without_words, answer)) if isinstance(answer, list) else answer


def wait_until_idle(site):
    def idle():
        return not any(direct_session().get(f"{site.url}/healthz").json()["owed"].values())

    eventually(idle, 120, "The jobs")


def with_no_server(installation, step, argument):
    code = f"from tests.upgrades.past.no_server import {step}; {step}({str(argument)!r})"
    installation.run("shell", "--command", code)


@contextmanager
def serving(installation):
    with installation.site() as site:
        yield site
        assert "Traceback" not in site.output, site.output


def play_the_past(installation):
    """Ends with a restore, which leaves marks of its own."""
    invitation, token = installation.create_club("Café Spades ♠")
    with serving(installation) as site:
        api = LiveApi(site.url, token)
        post_form(direct_session(), site.url + urlsplit(invitation).path, release.OWNER)
        second_thoughts.play(api)
        record = {"token": token, **first_nights.play(api), **published_events.play(api)}
        house_rules.play(api)
        afterwards = published_events.nobody_comes(api)
        record["club"] = api.get("club/")["id"]
        away = LiveApi(site.url, installation.create_club("Away")[1]).get("club/")["id"]
        wait_until_idle(site)
    with_no_server(installation, "a_month_passes", record["first_night"])
    installation.run("backup", installation.folder / "away.club", "--club", away, "--away")
    installation.run("backup", earlier := installation.folder / "earlier.backup")
    installation.run("restore", earlier, "--force")
    return record, afterwards


def play_the_last_evening(installation, record, afterwards, inbox, push_service):
    with serving(installation) as site:
        api, browser = LiveApi(site.url, record["token"]), direct_session()
        afterwards(api)
        wait_until_idle(site)
        paths = paths_to_record(api, record)
        record["answers"] = {path: without_words(api.get(path)) for path in paths}
        record["addresses"] += addresses(api)
        record["routes"] = release.routes(api)
        record["schema"] = api.get("schema/?format=json")

        owner = {"username": release.OWNER["email"], "password": release.OWNER["password"]}
        post_form(browser, f"{site.url}/sign-in/", owner)
        # The key is made when it is first asked for.
        browser.get(f"{site.url}/computer/")
        key = (installation.folder / "computer-key.txt").read_text().strip()
        browser.get(f"{site.url}/computer/unlock/{key}/").raise_for_status()
        for address in record["addresses"]:
            browser.get(site.url + address).raise_for_status()
        record["cookies"] = dict(browser.cookies)
        record["phone"] = interrupted.phone_with_no_signal(site.url)
        theirs = interrupted.strangers_club(site.url, inbox)
        record["interrupted"] = interrupted.mid_evening(theirs, inbox, push_service)
    installation.run("backup", installation.folder / "ours.club", "--club", record["club"])
    with_no_server(installation, "killed_while_anonymising", record["interrupted"]["player"])
    with_no_server(installation, "choose_on_this_computer", installation.folder.parent)


def play(folder):
    inbox, certificate = MailServer(), make_certificate(folder / "certificate")
    installation = Installation(
        folder / "data",
        **SETTINGS,
        SCOREKEEPER_OPEN_SIGN_UP="1",
        SCOREKEEPER_SMTP_URL=f"smtp://127.0.0.1:{inbox.port}",
        SCOREKEEPER_WEBHOOKS_ALLOW_PRIVATE="1",
        SCOREKEEPER_PUSH_ALLOW_PRIVATE="1",
        SSL_CERT_FILE=str(certificate),
    )
    inbox.start()
    try:
        record, afterwards = play_the_past(installation)
        with PushService(certificate) as push_service:
            play_the_last_evening(installation, record, afterwards, inbox, push_service)
    finally:
        inbox.stop()
    files = {name: (installation.folder / name).read_text() for name in DATA_FILES}
    files["computer.json"] = files["computer.json"].replace(str(folder), "/media/stick")
    return installation, record | {"settings": SETTINGS, "files": files}


def main(name):
    made = release.Release(release.RELEASES / name)
    if made.folder.exists():
        sys.exit(f"{made.folder} exists, and a release's data is never made again.")
    with tempfile.TemporaryDirectory() as folder:
        installation, record = play(Path(folder))
        record["migrations"] = release.migrations()
        installation.run("backup", backup := installation.folder / "club.backup")
        tables = release.rows_in(backup)
        if missing := gaps.gaps(tables):
            sys.exit(f"Nothing is stored. Have tests/upgrades/past use these: {', '.join(missing)}")
        with closing(sqlite3.connect(installation.folder / "scorekeeper.sqlite3")) as database:
            database.execute("VACUUM INTO ?", [str(whole := installation.folder / "whole")])

        made.folder.mkdir(parents=True)
        made.database.write_bytes(gzip.compress(whole.read_bytes()))
        made.backup.write_bytes(backup.read_bytes())
        made.club_file.write_bytes((installation.folder / "ours.club").read_bytes())
        made.record.write_bytes(gzip.compress(json.dumps(record).encode()))
    print(f"Stored {sum(map(len, tables.values())):,} rows and {len(record['answers'])} answers.")
    print("Kinds of event that it does not hold:", *gaps.kinds_left_out(tables))


if __name__ == "__main__":
    main(sys.argv[1])
