"""Sending what webhooks are owed, at least once, as Standard Webhooks specifies."""

import random
from contextlib import suppress
from datetime import datetime, timedelta
from email.utils import parsedate_to_datetime

import standardwebhooks
from django.db.models import F, QuerySet
from django.utils import timezone

from scorekeeper.access.actors import SYSTEM
from scorekeeper.models import Delivery, Webhook
from scorekeeper.server.jobs import enqueue
from scorekeeper.webhooks import outbound
from scorekeeper.webhooks.services.outbox import DELIVER_TASK
from scorekeeper.webhooks.services.webhooks import disable
from scorekeeper.writing import club_lock

HOUR = 3600
# Seconds before each retry: the specification's schedule, of a little over three days.
BACK_OFF = (5, 300, 1800, 2 * HOUR, 5 * HOUR, 10 * HOUR, 14 * HOUR, 20 * HOUR, 24 * HOUR)
JITTER = 0.1
LEASE = timedelta(seconds=outbound.SECONDS + 10)
# After this a sender goes to the back of the queue, so that other webhooks get their turn.
TURN = timedelta(seconds=10)
# A receiver that is struggling is left alone for a while.
STRUGGLING = (None, 429, 502, 503, 504)
REST = timedelta(seconds=5)


def due() -> QuerySet[Delivery]:
    return Delivery.objects.filter(due_at__lte=timezone.now()).order_by("due_at", "event_number")


def deliver(webhook_id: str) -> None:
    """Send what is due, oldest first. No transaction is open while a receiver takes its time."""
    began, row = timezone.now(), Webhook.objects.filter(pk=webhook_id)
    owed = due().filter(webhook=webhook_id)
    lease, rest = began + LEASE, timedelta()
    if not (owed.exists() and row.filter(leased_until__lte=began).update(leased_until=lease)):
        return
    while delivery := due().filter(webhook=webhook_id).select_related("webhook").first():
        if _attempt(delivery).status in STRUGGLING:
            rest = REST
        if rest or timezone.now() > began + TURN:
            break
        held, lease = lease, timezone.now() + LEASE
        if not row.filter(leased_until=held).update(leased_until=lease):
            return
    row.filter(leased_until=lease).update(leased_until=timezone.now() + rest)
    # A job that came while the lease was held has given up.
    if not rest and due().filter(webhook=webhook_id).exists():
        enqueue(DELIVER_TASK, webhook_id)


def _attempt(delivery: Delivery) -> outbound.Reply:
    webhook, now = delivery.webhook, timezone.now()
    signer = standardwebhooks.Webhook(webhook.secret)
    headers = {
        "Content-Type": "application/json",
        "User-Agent": "Scorekeeper",
        "webhook-id": delivery.pk,
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": signer.sign(delivery.pk, now, delivery.body),
    }
    reply = outbound.post(webhook.url, delivery.body.encode(), headers)
    status = _record(delivery, reply, now)
    if because := _reason_to_stop(delivery, reply, status):
        with club_lock(webhook.club_id, even_away=True):
            # Unless it has been pointed somewhere else meanwhile.
            if Webhook.objects.filter(pk=webhook.pk, url=webhook.url).exists():
                disable(SYSTEM, webhook, because)
    return reply


def _record(delivery: Delivery, reply: outbound.Reply, at: datetime) -> Delivery.Status:
    status, due_at, failures = Delivery.Status.DELIVERED, None, delivery.failures
    if not 200 <= (reply.status or 0) < 300:
        status, failures = Delivery.Status.FAILED, failures + 1
        if failures <= len(BACK_OFF):
            wait = BACK_OFF[failures - 1] * random.uniform(1, 1 + JITTER)
            wait = max(wait, min(seconds_asked(reply.retry_after), BACK_OFF[-1]))
            status, due_at = Delivery.Status.PENDING, timezone.now() + timedelta(seconds=wait)
    row = Delivery.objects.filter(pk=delivery.pk)
    answer = {"response_status": reply.status, "error": reply.error}
    seen = {"attempts": F("attempts") + 1, "attempted_at": at, **answer}
    # A resend or a switch-off during the attempt has moved `due_at`, and has the last word.
    unmoved = row.filter(due_at=delivery.due_at)
    if not unmoved.update(status=status, due_at=due_at, failures=failures, **seen):
        row.update(**seen)
    return status


def _reason_to_stop(delivery: Delivery, reply: outbound.Reply, status: Delivery.Status) -> str:
    if reply.status == 410:
        return "The receiver answered 410 Gone."
    accepted = delivery.webhook.deliveries.filter(status=Delivery.Status.DELIVERED)
    since = accepted.filter(attempted_at__gte=delivery.created_at)
    if status == Delivery.Status.FAILED and not since.exists():
        return "The receiver accepted nothing for three days."
    return ""


def seconds_asked(retry_after: str) -> float:
    """Retry-After is a count of seconds, or a date."""
    with suppress(ValueError):
        return int(retry_after)
    with suppress(ValueError, TypeError, OverflowError):
        return (parsedate_to_datetime(retry_after) - timezone.now()).total_seconds()
    return 0
