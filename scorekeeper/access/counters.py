"""Counts that every process shares through Redis. Without it, each process has only its own.

Each also counts in its own memory, so a limit still holds there while Redis is down.
"""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.cache import BaseCache, cache, caches

from scorekeeper.server.jobs import REST_SECONDS

logger = logging.getLogger(__name__)

_resting_until = 0.0


def count_one(key: str, seconds: int, batch: int) -> int:
    """Add one to a count that lasts `seconds`, and return it. Redis is told once a `batch`."""
    own = _add(cache, key, 1, seconds)
    if own % batch == 0 and _asks_redis():
        with _surviving_redis():
            everyones = _add(caches["shared"], key, batch, seconds)
            cache.set(f"{key}:elsewhere", max(0, everyones - own), seconds)
    return own + int(cache.get(f"{key}:elsewhere", 0))


def count_of(key: str) -> int:
    count: int = cache.get(key, 0)
    if _asks_redis():
        with _surviving_redis():
            count = max(count, caches["shared"].get(key, 0))
    return count


def _add(store: BaseCache, key: str, amount: int, seconds: int) -> int:
    return amount if store.add(key, amount, seconds) else store.incr(key, amount)


def _asks_redis() -> bool:
    return "shared" in settings.CACHES and time.monotonic() >= _resting_until


@contextmanager
def _surviving_redis() -> Iterator[None]:
    """After one failure, requests do not each wait out the timeout."""
    global _resting_until
    try:
        yield
    except Exception as error:
        _resting_until = time.monotonic() + REST_SECONDS
        logger.warning("Redis did not answer, so this process counts limits alone: %s", error)
