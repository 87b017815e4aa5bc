"""The threads that run jobs: inside `serve` when embedded, in `worker` when served."""

import logging
import threading
import time
from collections.abc import Callable
from functools import partial

from celery.signals import task_postrun
from django.db import close_old_connections

from scorekeeper.config.celery import QUEUES, make_app
from scorekeeper.server.checkpoints import checkpoint
from scorekeeper.server.jobs import SWEEPERS, load_tasks
from scorekeeper.server.right_of_way import giving_way

logger = logging.getLogger(__name__)

SWEEP_SECONDS = 5


def start_workers() -> None:
    """Daemon threads will do: a job is one transaction, and the sweep redoes one cut short."""
    load_tasks()
    task_postrun.connect(close_old_connections)
    for queue in QUEUES:
        _start(queue, partial(_consume, queue))
    _start("sweep", _sweep_forever)


def sweep() -> None:
    for find_owed_work in SWEEPERS:
        try:
            find_owed_work()
        except Exception:
            logger.exception("The sweep failed in %s", find_owed_work.__name__)


def _start(name: str, work: Callable[[], None]) -> None:
    def run() -> None:
        with giving_way():
            work()

    threading.Thread(target=run, name=name, daemon=True).start()


def _sweep_forever() -> None:
    while True:
        sweep()
        checkpoint()
        close_old_connections()
        time.sleep(SWEEP_SECONDS)


def _consume(queue: str) -> None:
    while True:
        # An app each, because a worker narrows its app's queues to its own.
        app = make_app()
        app.conf.broker_transport_options.pop("max_retries", None)
        try:
            app.WorkController(
                hostname=f"{queue}@scorekeeper",
                queues=[queue],
                pool_cls="solo",
                use_eventloop=False,
                without_gossip=True,
                without_heartbeat=True,
                without_mingle=True,
            ).start()
        except Exception:
            logger.exception("The %s worker stopped, and will start again", queue)
        time.sleep(1)
