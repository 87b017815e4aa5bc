import threading
from datetime import timedelta
from typing import Any

from celery import shared_task
from django.contrib.sessions.models import Session
from django.db import connection
from django.db.models import QuerySet
from django.utils import timezone

from scorekeeper.jobs import backlog, enqueue, sweeper
from scorekeeper.models import Delivery, FailedSignIn, StoredAnswer
from scorekeeper.services import delivering, sign_ins
from scorekeeper.services.outbox import DELIVER_TASK

ANSWER_LIFE = timedelta(hours=24)
LOG_LIFE = timedelta(days=30)
# Each holds one of the pool's database connections.
SENDERS = threading.BoundedSemaphore(4)


@shared_task(name=DELIVER_TASK)
def deliver(webhook_id: str) -> None:
    """On a thread, so that one slow receiver holds up neither the queue nor other receivers."""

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
    """Only queues them: this thread also advances brackets, so it never waits for a receiver."""
    idle = delivering.due().filter(webhook__leased_until__lte=timezone.now())
    for webhook_id in idle.order_by().values_list("webhook", flat=True).distinct():
        enqueue(DELIVER_TASK, webhook_id)


@backlog
def webhook_deliveries() -> int:
    return delivering.due().count()


@sweeper
def forget_old_answers() -> None:
    _forget(StoredAnswer.objects.all(), ANSWER_LIFE)


@sweeper
def forget_old_deliveries() -> None:
    _forget(Delivery.objects.exclude(status=Delivery.Status.PENDING), LOG_LIFE)


@sweeper
def forget_old_sign_ins() -> None:
    _forget(FailedSignIn.objects.all(), sign_ins.WINDOW)


@sweeper
def forget_expired_sessions() -> None:
    _delete(Session.objects.filter(expire_date__lt=timezone.now()))


def _forget(rows: QuerySet[Any], life: timedelta) -> None:
    _delete(rows.filter(created_at__lt=timezone.now() - life))


def _delete(old: QuerySet[Any]) -> None:
    # Looking first keeps an idle sweep from taking SQLite's write lock.
    if old.exists():
        old.delete()
