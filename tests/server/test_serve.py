"""The commands, on SQLite."""

import re
import signal
import socket
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from scorekeeper.server.address import lan_addresses
from tests.clients import Event, LiveApi
from tests.servers import ROOT, Installation, Site, direct_session, eventually, free_port, post_form

pytestmark = pytest.mark.slow


def links(site, part):
    return re.findall(rf"http://\S+/{part}/\S+", site.output)


def tables(path):
    with closing(sqlite3.connect(path)) as database:
        return {name for (name,) in database.execute("SELECT name FROM sqlite_master")}


@pytest.mark.skipif(sys.platform == "win32", reason="sends Ctrl-C to another process")
def test_the_first_start_prints_a_link_that_makes_the_owner_once(installation):
    with installation.site() as site:
        (link,), browser = links(site, "join"), direct_session()
        form = {"name": "Ann", "email": "ann@example.org", "password": "spades are trumps"}

        assert post_form(browser, link, form).status_code == 302
        assert direct_session().get(link).status_code == 404
        site.stop(signal.SIGINT)
        assert (site.child.returncode, site.output.splitlines()[-1]) == (
            0,
            "Stopped. Everything is saved.",
        )
        site.start()
        assert links(site, "join") == [link]


@pytest.mark.skipif(sys.platform == "win32", reason="sends a signal to another process")
def test_being_stopped_by_the_system_makes_a_last_backup_as_ctrl_c_does(installation):
    installation.create_club()

    with installation.site() as site:
        site.stop(signal.SIGTERM)

        assert len(list(installation.folder.glob("backups/*.backup"))) == 1
        assert site.child.returncode == 0


def test_the_demo_is_in_mid_play_and_is_made_once(installation):
    with installation.site("--demo") as site:
        site.stop()
        site.start()

        first, second = links(site, "t")
        matches = LiveApi(site.url).list(f"tournaments/{first.split('/')[-2]}/matches/")
        statuses = [match["status"] for match in matches]
        assert (first, statuses.count("finished"), statuses.count("playing")) == (second, 4, 3)


def test_lan_prints_the_address_with_a_code_and_answers_to_it_over_plain_http(installation):
    host = [*(each.ip for each in lan_addresses()), "127.0.0.1"][0]

    with installation.site("--lan") as site:
        page = direct_session().get(f"{site.url}/new/", headers={"Host": f"{host}:{site.port}"})
        other = direct_session().get(site.url, headers={"Host": "elsewhere.test"})

        assert f"Scorekeeper is at http://{host}:{site.port}\n" in site.output
        assert "█" in site.output or "\x1b[7m" in site.output
        assert (page.status_code, other.status_code) == (200, 400)
        assert [cookie.secure for cookie in page.cookies] == [False]


def test_a_busy_port_is_named_before_any_link_is_printed(installation):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = installation.run("serve", "--port", port, check=False)

    assert (done.returncode, done.stdout) == (1, "")
    assert f"Cannot use port {port}" in done.stderr


def test_the_sqlite_file_is_copied_before_it_is_migrated(installation):
    installation.run("migrate", "scorekeeper")

    with installation.site() as site:
        (copy,) = installation.folder.glob("scorekeeper-before-*.sqlite3")
        assert str(copy) in site.output
        site.stop()
        site.start()

    assert list(installation.folder.glob("scorekeeper-before-*.sqlite3")) == [copy]
    assert {"scorekeeper_game", "tournaments_match"} & tables(copy) == {"scorekeeper_game"}
    assert "tournaments_match" in tables(installation.folder / "scorekeeper.sqlite3")


def test_runserver_advances_brackets(installation):
    _, token = installation.create_club()
    port = free_port()
    site = Site(installation, port, ())
    site.command = [*map(str, installation.command), "runserver", "--noreload", str(port)]

    with site:
        event = Event(LiveApi(site.url, token), 4)
        event.play_out()
        assert event.ranks()[0] == (1, "T1")


@pytest.mark.skipif(sys.platform != "linux", reason="reads another process's limits")
def test_serve_makes_room_for_a_hall_of_sockets(tmp_path):
    resource = pytest.importorskip("resource")
    limited = ["sh", "-c", 'ulimit -Sn 256 && exec "$@"', "sh", sys.executable, ROOT / "manage.py"]

    with Installation(tmp_path, limited).site() as site:
        soft, hard = resource.prlimit(site.child.pid, resource.RLIMIT_NOFILE)

    assert soft == min(10_240, hard)


def test_the_deployment_checks_are_clean_behind_a_tls_proxy(tmp_path):
    installation = Installation(tmp_path, SCOREKEEPER_URL="https://scores.example.org")

    done = installation.run("check", "--deploy", "--fail-level", "WARNING")

    assert done.stdout.startswith("System check identified no issues")


def test_behind_a_tls_proxy_plain_requests_are_redirected_but_for_the_health_check(tmp_path):
    # As nginx's $host gives it, with no port.
    url, host = "https://scores.example.org:8443", {"Host": "scores.example.org"}

    with Installation(tmp_path, SCOREKEEPER_URL=url).site() as site:
        plain, proxied = (
            direct_session().get(f"{site.url}/new/", headers=headers, allow_redirects=False)
            for headers in (host, {**host, "X-Forwarded-Proto": "https"})
        )
        assert f"backups are at {url}/computer/," in site.output

    assert plain.headers["Location"] == f"{url}/new/"
    assert (proxied.status_code, [cookie.secure for cookie in proxied.cookies]) == (200, [True])


def test_no_secret_reaches_the_log_even_when_the_server_fails(installation):
    invitation, token = installation.create_club()

    with installation.site() as site:
        api, browser = LiveApi(site.url, token), direct_session()
        event = Event(api, 2, sign_up=True)
        card, sign_up = api.list(f"{event.path}tables/")[0]["url"], api.get(event.path)
        paths = [urlsplit(url).path for url in (invitation, card, sign_up["sign_up_url"])]
        for path in paths:
            browser.get(site.url + path)
            browser.post(site.url + path)
            browser.get(f"{site.url}{path}nothing/")
        with closing(sqlite3.connect(Path(installation.folder, "scorekeeper.sqlite3"))) as database:
            for table in ("scorekeeper_invitation", "scorekeeper_club", "tournaments_tablecode"):
                database.execute(f"DROP TABLE {table}")

        failed = [browser.get(site.url + path) for path in paths] + [api.send("GET", event.path)]

        assert [answer.status_code for answer in failed] == [500] * 4
        eventually(lambda: site.output.count(" 500 on GET") >= 4, what="Logging")
        assert "500 on GET /table/<id:code>/\nTraceback" in site.output
        secrets = [token, *(path.split("/")[-2] for path in paths)]
        assert [secret for secret in secrets if secret in site.output] == []
