"""PostgreSQL, Redis and a separate worker, started as docker-compose.yml starts them."""

import os
import shlex
import signal
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import psycopg
import pytest
import redis
import yaml

from tests.clients import Event, LiveApi
from tests.server.night import Night
from tests.servers import ROOT, Installation, Postgres, Redis, Worker, direct_session, eventually

pytestmark = pytest.mark.slow

QUEUE = "brackets"


def arguments_of(service):
    services = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]
    program, *arguments = shlex.split(services[service]["command"])
    assert program == "scorekeeper"
    return arguments


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    with Postgres() as postgres, Redis() as broker:
        settings = {"DATABASE_URL": postgres.new_database(), "REDIS_URL": broker.url}
        installation = Installation(tmp_path_factory.mktemp("data"), **settings)
        web = installation.site()
        # The last --port counts.
        web.command = [*web.command[:2], *arguments_of("web"), "--port", str(web.port)]
        worker = Worker([*installation.command, *arguments_of("worker")], env=installation.env)
        try:
            # Together, on an empty database: only one of them may migrate it.
            with ThreadPoolExecutor(2) as starting:
                list(starting.map(lambda process: process.start(), [web, worker]))
            _, token = installation.create_club()
            yield SimpleNamespace(
                installation=installation,
                postgres=postgres,
                broker=broker,
                web=web,
                worker=worker,
                token=token,
            )
        finally:
            web.__exit__()
            worker.__exit__()


@pytest.fixture
def api(served):
    return LiveApi(served.web.url, served.token)


@pytest.fixture
def queues(served):
    with redis.Redis.from_url(served.broker.url) as client:
        yield client


def jobs_flow_again(night, queues):
    """The sweep would hide a broker that the two processes never found again."""

    def pushed():
        return queues.info("commandstats").get("cmdstat_lpush", {}).get("calls", 0)

    before, names = pushed(), iter(range(10**6))

    def queued():
        night.api.ok("PATCH", night.event.path, {"name": f"Night {next(names)}"})
        return pushed() > before

    eventually(queued, what="Queuing")
    eventually(lambda: not queues.llen(QUEUE), what="Taking the job")


def test_eleven_teams_on_four_tables(api):
    event = Event(api, 11, tables=4)

    event.play_out()

    assert [rank for rank, _ in event.ranks()] == [1, 2, 3, 3, 5, 5, 5, 5, 9, 9, 9]


def test_every_job_delivered_twice(served, api, queues):
    night = Night(api)
    served.worker.stop()
    night.play_round()

    jobs = eventually(lambda: queues.lrange(QUEUE, 0, -1))
    queues.lpush(QUEUE, *jobs)
    served.worker.start()
    eventually(lambda: not queues.llen(QUEUE))

    night.finish()
    calls = [e["subject"] for e in api.list("events/") if e["type"] == "match.called"]
    assert len(calls) == len(set(calls))


def test_a_killed_worker_and_a_flushed_redis(served, api, queues):
    night = Night(api, 16)

    assert night.play_through(served.worker.stop) == {201}
    assert api.get(night.event.path)["settled"] is False
    queues.flushall()
    served.worker.start()

    night.finish()


def test_a_flush_under_a_running_worker(api, queues):
    night = Night(api)

    assert night.play_through(queues.flushall) == {201}

    night.finish()
    jobs_flow_again(night, queues)


def test_a_killed_web_process(served, api):
    night = Night(api, 16)

    assert night.play_through(served.web.stop) <= {201, None}
    served.web.start()

    night.finish()


def test_two_web_processes_and_two_workers(served, api):
    with served.installation.site() as second, served.installation.worker():
        night, apis = Night(api, 16), [api, LiveApi(second.url, served.token)]
        games = night.games()

        # Each hand goes to both at once, as from a phone that tried again too soon.
        with ThreadPoolExecutor(8) as phones:
            sent = [phones.submit(night.score, game, each) for game in games for each in apis]
        assert [each.result() for each in sent] == [[201] * 3] * 16
        night.finish()

        event = Event(api, 4, {"format": "swiss", "rounds": 2})
        first, last = event.matches()
        event.beat(*event.sides(first))

        def send(each, scores):
            return each.send("PUT", f"games/{last['game']}/result/", {"scores": scores}).status_code

        with ThreadPoolExecutor(2) as phones:
            assert sorted(phones.map(send, apis, [[500, 0], [0, 500]])) == [200, 409]
        event.settle()
        assert [match["round"] for match in event.matches()] == [1, 1, 2, 2]


def test_a_stopped_redis(served, api, queues):
    night = Night(api, 4)

    assert night.play_through(served.broker.stop) == {201}
    night.finish()
    served.broker.start()

    jobs_flow_again(night, queues)


def test_a_frozen_redis(served, api, queues):
    night = Night(api, 4)

    served.broker.child.send_signal(signal.SIGSTOP)
    try:
        night.play_round()
        night.finish()
    finally:
        served.broker.child.send_signal(signal.SIGCONT)

    jobs_flow_again(night, queues)


def test_a_frozen_postgresql_fails_the_health_check(served):
    with psycopg.connect(served.postgres.url()) as connection:
        others = "SELECT pid FROM pg_stat_activity WHERE application_name LIKE 'scorekeeper-%'"
        frozen = [served.postgres.child.pid, *(pid for (pid,) in connection.execute(others))]

    for pid in frozen:
        os.kill(pid, signal.SIGSTOP)
    try:
        health = direct_session().get(f"{served.web.url}/healthz", timeout=30)
    finally:
        for pid in frozen:
            os.kill(pid, signal.SIGCONT)

    assert (health.status_code, health.json()) == (503, {"status": "the database is not answering"})
    eventually(served.web.is_ready, what="Recovering")


def test_a_crash_and_restart_of_postgresql(served, api):
    night = Night(api, 16)
    game = night.games()[0]

    assert night.play_through(lambda: served.postgres.stop(signal.SIGQUIT)) <= {201, 500}
    failed = night.send(game, 4)
    assert (failed.status_code, failed.headers["Content-Type"]) == (500, "application/problem+json")
    poll = LiveApi(api.url).send("GET", f"games/{game}/", headers={"If-None-Match": '"1"'})
    assert (poll.status_code, poll.headers["Content-Type"]) == (500, "application/problem+json")
    served.postgres.start()

    eventually(served.web.is_ready, what="Reconnecting")
    night.finish()
