"""Faults in the middle of a tournament, on SQLite with the jobs inside `serve`."""

import socket
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import pytest

from tests.clients import Event, LiveApi
from tests.server.night import Night
from tests.servers import Installation, eventually

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    installation = Installation(tmp_path_factory.mktemp("data"))
    _, token = installation.create_club()
    with installation.site() as site:
        yield installation, site, token


@pytest.fixture
def site(running):
    return running[1]


@pytest.fixture
def api(running):
    return LiveApi(running[1].url, running[2])


@pytest.fixture
def database(running):
    with closing(sqlite3.connect(running[0].folder / "scorekeeper.sqlite3", 30)) as connection:
        yield connection


def test_two_requests_racing_on_the_last_result_draw_one_round(api):
    event = Event(api, 4, {"format": "swiss", "rounds": 2})
    first, last = event.matches()
    event.beat(*event.sides(first))

    def send(scores):
        return api.send("PUT", f"games/{last['game']}/result/", {"scores": scores}).status_code

    with ThreadPoolExecutor(2) as phones:
        assert sorted(phones.map(send, [[500, 0], [0, 500]])) == [200, 409]
    event.settle()

    assert [match["round"] for match in event.matches()] == [1, 1, 2, 2]


def test_a_result_survives_a_kill_straight_after_its_answer(site, api):
    event = Event(api, 2)

    event.beat("T2", "T1", settle=False)
    site.stop()
    site.start()
    event.settle()

    assert (event.status, event.ranks()[0]) == ("finished", (1, "T2"))


def test_a_kill_in_a_rush_of_hands(site, api):
    night = Night(api, 16)

    assert night.play_through(site.stop) <= {201, None}
    site.start()

    night.finish()


def test_fifty_stalled_uploads_hold_nothing_up(site, api):
    night = Night(api)
    head = f"PUT /api/v1/games/{night.games()[0]}/hands/1/ HTTP/1.1\r\nHost: 127.0.0.1\r\n"
    head += f"Authorization: {api.headers['Authorization']}\r\nContent-Length: 99\r\n\r\n"

    with ExitStack() as stalled:
        for _ in range(50):
            phone = stalled.enter_context(socket.create_connection(("127.0.0.1", site.port)))
            phone.sendall(head.encode() + b'{"bids": [1, 1]}')
        night.finish()


@pytest.mark.skipif(sys.platform != "linux", reason="sets another process's limits")
def test_on_a_full_disk_a_save_says_that_it_failed_and_reads_go_on(site, api):
    resource = pytest.importorskip("resource")
    night = Night(api)
    game = night.games()[0]
    night.send(game, 1)
    usual = resource.prlimit(site.child.pid, resource.RLIMIT_FSIZE)

    # No file can be written to, the log included.
    resource.prlimit(site.child.pid, resource.RLIMIT_FSIZE, (0, usual[1]))
    try:
        failed = night.send(game, 2)
        stored = api.get(f"games/{game}/")["hands"]
    finally:
        resource.prlimit(site.child.pid, resource.RLIMIT_FSIZE, usual)

    assert (failed.status_code, len(stored)) == (500, 1)
    assert "nothing was saved" in failed.json()["detail"]
    night.finish()


def test_a_job_that_fails_is_done_again_by_the_sweep(site, api, database):
    night = Night(api, 4)
    database.execute(
        "CREATE TRIGGER full BEFORE UPDATE ON tournaments_match "
        "BEGIN SELECT RAISE(ABORT, 'no room for a match'); END"
    )

    night.play_round()
    eventually(lambda: "no room for a match" in site.output)
    assert api.get(night.event.path)["settled"] is False
    database.execute("DROP TRIGGER full")

    night.finish()
