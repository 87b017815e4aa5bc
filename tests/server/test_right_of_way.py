"""Who waits for whom. A clock of the test's own stands in for time."""

import asyncio
import threading
from concurrent.futures import Future

import pytest
from django.db import connection, transaction

from scorekeeper.models import Club
from scorekeeper.server import right_of_way
from scorekeeper.server.right_of_way import between_saves, give_way_to, giving_way


class Clock:
    """Each wait for a save takes one second."""

    now = 0

    def __init__(self):
        self.waited_for = []

    def wait(self, saves, _):
        self.now += 1
        self.waited_for += saves


@pytest.fixture
def clock(monkeypatch):
    clock = Clock()
    patches = {"monotonic": lambda: clock.now, "wait": clock.wait, "SECONDS": 10}
    patches |= {"_saving": None, "_front": None, "_thread": right_of_way._Thread()}
    for name, value in patches.items():
        monkeypatch.setattr(right_of_way, name, value)
    return clock


@pytest.mark.django_db(transaction=True)
def test_a_query_waits_for_a_save_unless_that_may_be_waiting_for_it(clock):
    with giving_way():
        with transaction.atomic():
            give_way_to(save := Future())
            Club.objects.count()
        assert clock.waited_for == []

        Club.objects.count()
    assert clock.waited_for == [save]


@pytest.mark.django_db(transaction=True)
def test_on_sqlite_a_save_that_waits_for_the_lock_has_it_before_the_next_step(clock):
    with giving_way():
        give_way_to(waiting := Future())
        clock.now = 10
        with transaction.atomic():
            pass

    assert clock.waited_for == ([waiting] if connection.vendor == "sqlite" else [])


def test_a_save_that_is_done_or_stuck_is_not_waited_for(clock):
    give_way_to(done := Future())
    done.set_result(None)
    with giving_way():
        give_way_to(Future())
        clock.now = 10
        assert list(between_saves("ab")) == ["a", "b"]

    assert clock.waited_for == []


def test_a_thread_that_does_not_give_way_never_waits(clock):
    give_way_to(Future())

    assert (list(between_saves("ab")), clock.waited_for) == (["a", "b"], [])


def test_a_stream_of_saves_takes_a_third_of_a_threads_time(clock):
    with giving_way():
        for _ in between_saves(range(21)):
            give_way_to(Future())
            clock.now += 1

    assert (len(clock.waited_for), clock.now) == (10, 31)


def test_after_its_turn_a_thread_waits_for_the_front_to_catch_up(clock):
    done, loop = [], asyncio.new_event_loop()
    right_of_way.give_way_to_front(loop)
    loop.call_soon(done.append, "a poll")
    front = threading.Thread(target=loop.run_forever)

    with giving_way():
        for step in between_saves(["first", "second"]):
            done.append(step)
            if step == "first":
                clock.now += 1
                front.start()
    loop.call_soon_threadsafe(loop.stop)
    front.join()
    loop.close()

    assert done == ["first", "a poll", "second"]
