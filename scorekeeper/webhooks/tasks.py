"""Sending deliveries, and clearing out old ones."""

import threading
from datetime import timedelta

from celery import shared_task
from django.db import connection
from django.utils import timezone

from scorekeeper.models import Delivery
from scorekeeper.server.jobs import backlog, delete_older, enqueue, sweeper
from scorekeeper.webhooks.services import delivering
from scorekeeper.webhooks.services.outbox import DELIVER_TASK

LOG_LIFE = timedelta(days=30)
# Each holds one of the pool's database connections.
SENDERS = threading.BoundedSemaphore(4)


@shared_task(name=DELIVER_TASK)
def deliver(webhook_id: str) -> None:
    """Send on a thread, so that one slow receiver holds up neither the queue nor the others."""

    def send() -> None:
        try:
            delivering.deliver(webhook_id)
        finally:
            SENDERS.release()
            connection.close()

    SENDERS.acquire()
    threading.Thread(target=send, name="webhook", daemon=True).start()


@sweeper
def queue_due_deliveries() -> None:
    """Queue a sender for each webhook. This thread advances brackets, so it never sends."""
    idle = delivering.due().filter(webhook__leased_until__lte=timezone.now())
    for webhook_id in idle.order_by().values_list("webhook", flat=True).distinct():
        enqueue(DELIVER_TASK, webhook_id)


@backlog
def webhook_deliveries() -> int:
    return delivering.due().count()


@sweeper
def forget_old_deliveries() -> None:
    delete_older(Delivery.objects.exclude(status=Delivery.Status.PENDING), LOG_LIFE)
