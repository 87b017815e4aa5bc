"""Saves share one interpreter with the redrawing of pages and, when embedded, with the jobs.

Those pause at their next query while a save is under way, so that it has the interpreter to itself.
"""

import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import AbstractContextManager
from typing import Any

from django.db import connection

# A save that has taken this long is waiting for something else, such as a lock.
SECONDS = 0.05

_latest: tuple[Future[Any], float] | None = None


def give_way_to(save: Future[Any]) -> None:
    global _latest
    _latest = save, time.monotonic() + SECONDS


def giving_way() -> AbstractContextManager[None]:
    """For this thread's queries, during the block."""
    return connection.execute_wrapper(_after_the_save)


def _after_the_save(execute: Callable[..., Any], *query: Any) -> Any:
    # In a transaction it may hold the very lock that the save needs.
    if _latest and not connection.in_atomic_block:
        save, until = _latest
        if (left := until - time.monotonic()) > 0:
            wait([save], left)
    return execute(*query)
