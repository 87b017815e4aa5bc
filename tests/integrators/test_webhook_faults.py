"""Real workers, with `standardwebhooks` verifying what arrives."""

import pytest

from tests.clients import Event, LiveApi
from tests.games.tables import Table
from tests.servers import Installation, eventually
from tests.webhooks.receiver import Receiver

pytestmark = pytest.mark.slow


def subscribe(api, receiver, *event_types):
    made = api.post("webhooks/", {"url": receiver.url, "event_types": event_types})
    return made["secret"], lambda: api.list(f"webhooks/{made['id']}/deliveries/")


@pytest.fixture
def served(postgres, redis, tmp_path):
    installation = Installation(
        tmp_path,
        DATABASE_URL=postgres.new_database(),
        REDIS_URL=redis.url,
        SCOREKEEPER_WEBHOOKS_ALLOW_PRIVATE="1",
    )
    _, token = installation.create_club()
    with installation.site() as site, installation.worker() as worker:
        yield LiveApi(site.url, token), worker


def test_a_hanging_receiver_holds_up_neither_a_bracket_nor_another_receiver(server, receiver):
    api = server.api
    receiver.answering.clear()
    _, stuck = subscribe(api, receiver, "tournament.started", "game.finished")
    with Receiver() as prompt:
        secret, _ = subscribe(api, prompt, "tournament.finished")
        event = Event(api, 2)
        eventually(lambda: receiver.received)
        event.play_out()
        eventually(lambda: prompt.received)
    assert prompt.types(secret) == ["tournament.finished"]
    # The first attempt has still not come back, so nothing waited for it.
    assert [each["attempts"] for each in stuck()] == [0, 0]
    receiver.answering.set()
    eventually(lambda: [each["status"] for each in stuck()] == ["delivered"] * 2)


def test_a_delivery_outlives_a_worker_that_is_killed_while_sending_it(served, receiver):
    api, worker = served
    secret, log = subscribe(api, receiver, "game.finished")
    receiver.answering.clear()
    Table.started(api).result({"scores": [500, -20]})
    eventually(lambda: receiver.received)
    worker.stop()
    receiver.answering.set()
    assert [(each["status"], each["attempts"]) for each in log()] == [("pending", 0)]
    worker.start()
    eventually(lambda: log()[0]["status"] == "delivered", 90, "The second attempt")
    first, again = receiver.received
    assert first.verified(secret) == again.verified(secret) == log()[0]["payload"]
    assert first.headers["webhook-id"] == again.headers["webhook-id"]


def test_with_redis_down_brackets_advance_and_deliveries_wait(served, redis, receiver):
    api, _ = served
    secret, log = subscribe(api, receiver, "game.finished", "tournament.finished")
    event = Event(api, 2)
    redis.stop()
    event.play_out()
    assert ([each["status"] for each in log()], receiver.received) == (["pending"] * 2, [])
    redis.start()
    eventually(lambda: len(receiver.received) == 2, 90, "Delivery")
    assert receiver.types(secret) == ["game.finished", "tournament.finished"]
