"""Saves share one interpreter with polls, the drawing of pages and, when embedded, the jobs.

Taking turns on it makes a save several times slower. So that work stands still for a save.
"""

import threading
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager
from typing import Any, TypeVar

from django.db import connection

T = TypeVar("T")

# A save that has taken this long is waiting for something else, such as a lock or the disk.
SECONDS = 0.025
# For each second that it has stood still, a thread then goes on for this many, whatever comes.
GO_ON = 2

_saving: tuple[Future[Any], float] | None = None


class _Thread(threading.local):
    gives_way = False
    goes_on_until = 0.0


_thread = _Thread()


def give_way_to(save: Future[Any]) -> None:
    global _saving
    _saving = save, time.monotonic() + SECONDS
    save.add_done_callback(_forget)


def stand_still() -> None:
    """Wait for a save that is under way, unless this thread has only just waited for another."""
    if (saving := _saving) and _thread.goes_on_until <= (now := time.monotonic()) < saving[1]:
        wait([saving[0]], saving[1] - now)
        _thread.goes_on_until = (then := time.monotonic()) + GO_ON * (then - now)


@contextmanager
def giving_way() -> Iterator[None]:
    """During the block, this thread stands still before its queries and in `between_saves`."""
    _thread.gives_way = True
    try:
        stand_still()
        with connection.execute_wrapper(_query):
            yield
    finally:
        _thread.gives_way = False


def between_saves(items: Iterable[T]) -> Iterator[T]:
    """For a long loop that makes no query."""
    for item in items:
        give_way()
        yield item


def give_way() -> None:
    # In a transaction it may hold the very lock that the save needs.
    if _saving and _thread.gives_way and not connection.in_atomic_block:
        stand_still()


def _query(execute: Callable[..., Any], *query: Any) -> Any:
    give_way()
    return execute(*query)


def _forget(save: Future[Any]) -> None:
    global _saving
    if (saving := _saving) and saving[0] is save:
        _saving = None
