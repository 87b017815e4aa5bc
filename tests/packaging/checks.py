"""What a built program must do on every system. Each system's tests inherit these."""

import re
import socket
import struct
import sys
from contextlib import ExitStack
from html import unescape
from urllib.parse import urlsplit

import pytest

from scorekeeper.files.table import write_table
from tests.clients import Event, LiveApi
from tests.desktop import OWNER
from tests.server.night import Night
from tests.servers import ROOT, direct_session, post_form

# More than the 512 at which one of asyncio's loops for Windows stops.
PHONES = 600


def keyholder(hall):
    """A browser that may open "This computer"."""
    browser = direct_session()
    browser.get(f"{hall.url}/computer/")
    key = (hall.installation.folder / "computer-key.txt").read_text()
    browser.get(f"{hall.url}/computer/unlock/{key}/")
    return browser


def crawl(browser, url):
    """The status of one page or file of each kind that links lead to."""
    statuses, waiting = {}, ["/", "/api/v1/docs/", "/service-worker.js"]
    for path in waiting:
        kind = re.sub(r"[0-9a-z]*\d[0-9a-z]*", "*", path)
        if kind not in statuses:
            answer = browser.get(url + path, timeout=60)
            statuses[kind] = answer.status_code
            if answer.headers["Content-Type"].startswith("text/html"):
                links = re.findall(r'(?:href|src|data-url)="(/[^"#?]*)', answer.text)
                waiting += map(unescape, links)
    return statuses


class ProgramChecks:
    """Needs the fixtures `folder`, `install(name)` and `double_click(installation)`."""

    @pytest.fixture(scope="class")
    @classmethod
    def hall(cls, install):
        installation = install("Zoë’s 会")
        lines = installation.run("create_club", "Ours", "--time-zone", "America/Chicago").stdout
        with installation.site("--demo") as site:
            site.installation, site.api = installation, LiveApi(site.url, lines.split()[-1])
            yield site
            assert "Traceback" not in site.output, site.output

    def test_it_is_small_and_carries_its_licences(self, folder):
        size = sum(path.lstat().st_size for path in folder.rglob("*"))
        licences = (folder / "Licences.txt").read_text("utf-8")
        titles = re.findall(r"^=+\n(\S+).*\n=+$", licences.lower().replace("_", "-"), re.MULTILINE)
        pinned = re.findall(r"^(\S+)==\S+$", (ROOT / "requirements/run.txt").read_text(), re.M)

        assert size < 150_000_000
        assert {*pinned, "python", "tcl-tk,"} - {*titles} == set()
        assert "Copyright (c) Django Software Foundation" in licences

    def test_it_plays_a_knockout_hand_by_hand(self, hall):
        night = Night(hall.api, 4)

        night.finish()

        assert night.event.ranks()[0] == (1, "T1")

    def test_it_plays_a_swiss_event_from_a_workbook(self, hall):
        event = Event(hall.api, 0, {"format": "swiss", "rounds": 2}, start=False)
        rows = [["Team", "Player 1", "Player 2"], *([t, f"Zoë {t}", f"Łukasz {t}"] for t in "ABCD")]

        imported = direct_session().post(
            f"{hall.url}/api/v1/{event.path}entries/import/",
            files={"file": ("teams.xlsx", write_table(rows, "xlsx"))},
            headers=hall.api.headers,
        )
        assert imported.ok, imported.text
        event.names = {each["id"]: each["name"] for each in hall.api.list(f"{event.path}entries/")}
        event.do("start/")
        event.play_out()

        assert [row["wins"] for row in event.standings()] == [2, 1, 1, 0]
        assert event.ranks()[0] == (1, "A")

    def test_it_reads_a_roster_in_an_old_code_page(self, hall):
        event = Event(hall.api, 0, start=False)
        roster = "Team;Player 1;Player 2\nLes Fiancés;Zoë Müller;François Côté\n".encode("cp1252")

        direct_session().post(
            f"{hall.url}/api/v1/{event.path}entries/import/",
            files={"file": ("teams.csv", roster)},
            headers=hall.api.headers,
        )

        assert [each["name"] for each in hall.api.list(f"{event.path}entries/")] == ["Les Fiancés"]

    def test_every_kind_of_page_and_file_is_there(self, hall):
        browser = keyholder(hall)
        assert post_form(browser, re.search(r"http://\S+/join/\S+", hall.output)[0], OWNER).ok

        statuses = crawl(browser, hall.url)

        assert {kind: status for kind, status in statuses.items() if status != 200} == {}
        assert {"/t/*/desk/", "/static/*/web/site.js", "/api/*/docs/"} <= {*statuses}
        assert browser.get(f"{hall.url}/nowhere/").status_code == 404

    def test_it_outlives_phones_that_reset_and_holds_a_hall_of_others(self, hall):
        linger = struct.pack("HH" if sys.platform == "win32" else "ii", 1, 0)
        for sent in [b"", b"GET /healthz HTTP/1.1\r\n"] * 150:
            with socket.create_connection(("127.0.0.1", hall.port), 30) as phone:
                phone.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, linger)
                phone.sendall(sent)

        with ExitStack() as connected:
            answers = []
            for _ in range(PHONES):
                phone = socket.create_connection(("127.0.0.1", hall.port), 30)
                connected.enter_context(phone)
                phone.sendall(b"GET /manifest.json HTTP/1.1\r\nHost: localhost\r\n\r\n")
                answers.append(phone.recv(4096)[:12])

        assert answers == [b"HTTP/1.1 200"] * PHONES

    @pytest.mark.skipif(sys.platform == "darwin", reason="has one loopback address")
    def test_it_lets_phones_in_and_keeps_them_out_while_it_runs(self, hall):
        browser = keyholder(hall)

        def heard_after(choice):
            form = {"phones": choice, "csrfmiddlewaretoken": browser.cookies["csrftoken"]}
            assert browser.post(f"{hall.url}/computer/phones/", form).ok
            assert direct_session().get(f"{hall.url}/healthz").ok
            with socket.socket() as phone:
                return phone.connect_ex(("127.0.0.2", hall.port)) == 0

        assert [heard_after(choice) for choice in ("in", "out")] == [True, False]

    def test_it_restores_a_backup_but_not_under_a_running_server(self, hall, install):
        event, fresh = Event(hall.api, 2), install("restored")
        event.beat("T2", "T1")
        file = fresh.folder.with_name("tonight.backup")

        hall.installation.run("backup", file)
        refused = hall.installation.run("restore", file, "--force", check=False)
        fresh.run("restore", file)

        assert (refused.returncode, f"is running at {hall.url}" in refused.stderr) == (1, True)
        with fresh.site() as site:
            standings = LiveApi(site.url).list(f"{event.path}standings/")
        assert [row["name"] for row in standings] == ["T2", "T1"]

    def test_a_double_click_opens_the_owners_set_up_and_a_second_opens_the_same(
        self, install, double_click
    ):
        with double_click(install("clicked")) as first:
            second_link, browser = first.click_again(), direct_session()
            set_up = browser.get(first.link)

            assert second_link == first.link
            assert urlsplit(set_up.url).path.startswith("/join/")
            assert post_form(browser, set_up.url, OWNER).status_code == 302
        assert "Traceback" not in first.log_file.read_text("utf-8")
