"""Who has the one interpreter: first a save, then the front, then pages being drawn and jobs.

Left to itself Python shares it evenly, and spends as long on handing it over as on the work.
"""

import asyncio
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager, suppress
from math import inf
from time import monotonic
from typing import Any, TypeVar

from django.db import connection

T = TypeVar("T")

# A save that has taken this long is waiting for something else, such as a lock or the disk.
SECONDS = 0.025
# For each second that it has stood still, a thread then goes on for this many, whatever comes.
GO_ON = 2
# How long a thread works before it lets the front catch up.
TURN_SECONDS = 0.002
# How long it waits for the saves that came before it, before it tries for SQLite's lock.
QUEUE_SECONDS = 0.25

_saving: tuple[Future[Any], float] | None = None
_front: asyncio.AbstractEventLoop | None = None


class _Thread(threading.local):
    goes_on_until = 0.0
    # Outside `giving_way`, a thread's turn never ends.
    turn_ends = inf


_thread = _Thread()


def give_way_to(save: Future[Any]) -> None:
    global _saving
    _saving = save, monotonic() + SECONDS
    save.add_done_callback(_forget)


def give_way_to_front(loop: asyncio.AbstractEventLoop) -> None:
    global _front
    _front = loop


def stand_still() -> None:
    """Wait for a save that is under way, unless this thread has only just waited for another."""
    if (saving := _saving) and _thread.goes_on_until <= (now := monotonic()) < saving[1]:
        wait([saving[0]], saving[1] - now)
        _thread.goes_on_until = (then := monotonic()) + GO_ON * (then - now)


@contextmanager
def giving_way() -> Iterator[None]:
    """During the block, this thread gives way before each query and in `between_saves`."""
    stand_still()
    _thread.turn_ends = monotonic() + TURN_SECONDS
    try:
        with connection.execute_wrapper(_query):
            yield
    finally:
        _thread.turn_ends = inf


def between_saves(items: Iterable[T]) -> Iterator[T]:
    """For a long loop that makes no query."""
    for item in items:
        give_way()
        yield item


def give_way() -> None:
    turn_is_over = monotonic() > (ends := _thread.turn_ends)
    # In a transaction it may hold the very lock that a save needs.
    if ends < inf and (_saving or turn_is_over) and not connection.in_atomic_block:
        if turn_is_over:
            _let_the_front_catch_up()
        stand_still()
        _thread.turn_ends = monotonic() + TURN_SECONDS if turn_is_over else ends


def _let_the_front_catch_up() -> None:
    caught_up = threading.Event()
    # The loop has closed, if the server is stopping.
    with suppress(RuntimeError):
        if _front:
            _front.call_soon_threadsafe(_front.call_soon, caught_up.set)
            caught_up.wait(SECONDS)


def _query(execute: Callable[..., Any], statement: str, *details: Any) -> Any:
    give_way()
    # SQLite keeps no queue for its lock, so work done in steps could take every turn.
    if (saving := _saving) and statement == "BEGIN IMMEDIATE":
        wait([saving[0]], QUEUE_SECONDS)
    return execute(statement, *details)


def _forget(save: Future[Any]) -> None:
    global _saving
    if (saving := _saving) and saving[0] is save:
        _saving = None
