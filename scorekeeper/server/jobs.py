"""Queuing jobs. The database says what is owed; the broker only makes it prompt."""

import logging
import time
from collections.abc import Callable
from datetime import timedelta
from importlib import import_module
from typing import Any

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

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


def load_tasks() -> None:
    for name in settings.TASK_MODULES:
        import_module(name)


def owed_work() -> dict[str, int]:
    load_tasks()
    return {name: count() for name, count in BACKLOGS.items()}


def delete_older(rows: QuerySet[Any], life: timedelta) -> None:
    delete_if_any(rows.filter(created_at__lt=timezone.now() - life))


def delete_if_any(old: QuerySet[Any]) -> None:
    # Looking first keeps an idle sweep from taking SQLite's write lock.
    if old.exists():
        old.delete()
