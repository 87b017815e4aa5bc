"""Owing deliveries: rows written in their event's transaction, so both are kept or neither."""

import json
from collections.abc import Sequence

from django.dispatch import receiver

from scorekeeper import bulk, sql
from scorekeeper.history.queries import event_json
from scorekeeper.models import Delivery, Event, Webhook
from scorekeeper.models.webhooks import EVENT_TYPES
from scorekeeper.server.jobs import enqueue
from scorekeeper.signals import events_logged

DELIVER_TASK = "scorekeeper.deliver"
WEBHOOK_IDS = "SELECT id FROM scorekeeper_webhook WHERE club_id = %s"


@receiver(events_logged)
def owe_deliveries(events: Sequence[Event], **_: object) -> None:
    """Owe one club's events to its webhooks. If it has none, this costs one indexed read."""
    news = [event for event in events if event.club_id and event.kind in EVENT_TYPES]
    if not (news and sql.run(WEBHOOK_IDS, news[0].club_id)):
        return
    for webhook in Webhook.objects.filter(club=news[0].club_id, disabled_because=""):
        owe(webhook, [event for event in news if event.kind in webhook.event_types])


def owe(webhook: Webhook, events: Sequence[Event]) -> list[Delivery]:
    deliveries = [
        Delivery(webhook=webhook, event_number=event.pk, event_type=event.kind, body=_body(event))
        for event in events
    ]
    if deliveries:
        bulk.insert(Delivery, deliveries)
        enqueue(DELIVER_TASK, webhook.pk)
    return deliveries


def _body(event: Event) -> str:
    data = event_json(event)
    payload = {"type": event.kind, "timestamp": data["created_at"], "data": data}
    return json.dumps(payload, separators=(",", ":"))
