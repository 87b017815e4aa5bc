"""Sending pushes, and forgetting the phones of events that are over."""

import threading

from celery import shared_task
from django.db import connection

from scorekeeper.server.jobs import backlog, delete_if_any, enqueue, sweeper
from tournaments.push.queries import due, ended_subscriptions
from tournaments.push.services import sending
from tournaments.push.services.outbox import SEND_TASK

# Each holds one of the pool's database connections.
MOST_SENDERS = 4
SENDERS = threading.BoundedSemaphore(MOST_SENDERS)


@shared_task(name=SEND_TASK)
def send_pushes() -> None:
    """Send on threads, so that a slow push service holds up no queue."""

    def send() -> None:
        try:
            sending.send_pushes()
        finally:
            SENDERS.release()
            connection.close()

    for _ in due()[:MOST_SENDERS]:
        # A sender that is busy goes on to whatever is due, so there is no need to wait for it.
        if SENDERS.acquire(blocking=False):
            threading.Thread(target=send, name="push", daemon=True).start()


@sweeper
def queue_due_pushes() -> None:
    """Only queues them: this thread also advances brackets."""
    if due().exists():
        enqueue(SEND_TASK)


@sweeper
def forget_ended_subscriptions() -> None:
    delete_if_any(ended_subscriptions())


@backlog
def pushes() -> int:
    return due().count()
