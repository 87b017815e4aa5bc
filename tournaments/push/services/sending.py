"""Sending the pushes that are owed. No transaction is open while a push service takes its time."""

import json
import logging
import threading
import time
from collections.abc import Callable
from datetime import timedelta
from urllib.parse import urlsplit

from django.conf import settings
from django.db.models import QuerySet
from django.utils import timezone

from scorekeeper.webhooks import outbound
from scorekeeper.webhooks.services.delivering import seconds_asked
from tournaments.models import Push
from tournaments.push import vapid
from tournaments.push.queries import LIFE, Message, due, message_for, seconds_left
from tournaments.push.services.subscriptions import unsubscribe

logger = logging.getLogger(__name__)

# Short, because other phones are waiting their turn.
SECONDS = 5.0
# If its sender is killed, a push is owed again after this.
LEASE = timedelta(seconds=30)
SHORTEST_WAIT = timedelta(seconds=5)
# RFC 8292 allows a day, which a clock that is slightly fast would overstep.
SIGNATURE_SECONDS = 12 * 3600
GONE = (404, 410)
# Those of Chrome, Firefox, Safari and Edge, which no subscriber can make slow.
BROWSERS_OWN = (
    r"^https://(fcm\.googleapis\.com"
    r"|[a-z0-9.-]+\.(push\.services\.mozilla\.com|push\.apple\.com|notify\.windows\.com))/"
)
# Anybody may subscribe an address that hangs, so only half of the senders go to any other.
SENDING_ELSEWHERE = threading.BoundedSemaphore(2)


def send_pushes() -> None:
    """Send what is due, beginning with the browsers' own push services."""
    _send(lambda: due().filter(subscription__endpoint__regex=BROWSERS_OWN))
    if SENDING_ELSEWHERE.acquire(blocking=False):
        try:
            _send(due)
        finally:
            SENDING_ELSEWHERE.release()


def _send(owed: Callable[[], QuerySet[Push]]) -> None:
    """Oldest first. Two senders at once never take the same push."""
    while push := owed().select_related("subscription__entry__tournament").first():
        unclaimed = Push.objects.filter(pk=push.pk, due_at=push.due_at)
        if unclaimed.update(due_at=timezone.now() + LEASE):
            _attempt(push)


def _attempt(push: Push) -> None:
    row = Push.objects.filter(pk=push.pk)
    if message := message_for(push):
        reply = _post(push, message)
        if reply.status in GONE:
            unsubscribe(push.subscription_id)
        elif reply.status is None or reply.status >= 300:
            # Never the whole address, which is the phone's secret.
            service = urlsplit(push.subscription.endpoint).hostname
            logger.warning("%s did not take a push: %s", service, reply.status or reply.error)
            if _may_pass(reply):
                row.update(due_at=timezone.now() + _wait(push, reply))
                return
    row.delete()


def _post(push: Push, message: Message) -> outbound.Reply:
    """pywebpush encrypts and signs. Its own connection would not keep to public addresses."""
    # Imported here, since they bring two HTTP clients that would slow every start.
    from py_vapid import Vapid
    from pywebpush import WebPusher

    phone = push.subscription
    pusher = WebPusher(
        {"endpoint": phone.endpoint, "keys": {"p256dh": phone.p256dh, "auth": phone.auth}}
    )
    claims = {
        "aud": f"https://{urlsplit(phone.endpoint).netloc}",
        "sub": settings.PUBLIC_URL,
        "exp": int(time.time()) + SIGNATURE_SECONDS,
    }
    headers = {
        # When strict, it refuses a site whose address has a port.
        **Vapid(vapid.private_key(), {"no-strict": True}).sign(claims),
        "Content-Encoding": "aes128gcm",
        "Content-Type": "application/octet-stream",
        "TTL": str(max(seconds_left(push), 0)),
        # A later call replaces one that the push service still holds.
        "Topic": phone.entry_id,
        "Urgency": "high",
    }
    body = pusher.encode(json.dumps(message, ensure_ascii=False).encode())["body"]
    return outbound.post(phone.endpoint, body, headers, SECONDS, outbound.PUSHES)


def _may_pass(reply: outbound.Reply) -> bool:
    if reply.status is None:
        return reply.error != outbound.PUSHES.refusal
    return reply.status in (408, 429) or reply.status >= 500


def _wait(push: Push, reply: outbound.Reply) -> timedelta:
    """The older the push, the longer the wait, or as long as the push service asks."""
    asked = max(0, min(seconds_asked(reply.retry_after), LIFE.total_seconds()))
    return max(SHORTEST_WAIT, (timezone.now() - push.created_at) / 2, timedelta(seconds=asked))
