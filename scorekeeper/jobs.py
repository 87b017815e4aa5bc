"""Queuing jobs. The database says what is owed; the broker only makes it prompt."""

import logging
import time
from collections.abc import Callable

from django.db import transaction
from django.utils.module_loading import autodiscover_modules

from scorekeeper.config.celery import app

logger = logging.getLogger(__name__)

# After one failure, saves do not each wait out the timeout on a broker that is frozen.
REST_SECONDS = 5.0
_resting_until = 0.0

SWEEPERS: list[Callable[[], None]] = []
BACKLOGS: dict[str, Callable[[], int]] = {}


def enqueue(task: str, *args: str, queue: str = "background") -> None:
    """Queue the named task once the transaction commits. If that fails, the sweep does the work."""

    def publish() -> None:
        global _resting_until
        if time.monotonic() < _resting_until:
            return
        try:
            app.send_task(task, args, queue=queue, retry=False, ignore_result=True)
        except Exception as error:
            _resting_until = time.monotonic() + REST_SECONDS
            logger.warning("Could not queue %s, so the sweep will run it: %s", task, error)

    transaction.on_commit(publish)


def sweeper(function: Callable[[], None]) -> Callable[[], None]:
    """Have `function` look for owed work at start-up and every few seconds."""
    SWEEPERS.append(function)
    return function


def backlog(count: Callable[[], int]) -> Callable[[], int]:
    """Have the health page show `count`, under its name."""
    BACKLOGS[count.__name__] = count
    return count


def owed_work() -> dict[str, int]:
    autodiscover_modules("tasks")
    return {name: count() for name, count in BACKLOGS.items()}
