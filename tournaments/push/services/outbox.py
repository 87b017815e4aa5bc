"""Owing pushes: rows written in the transaction of their call, so both are kept or neither."""

from collections.abc import Sequence

from django.dispatch import receiver

from scorekeeper.models import Event
from scorekeeper.server.jobs import enqueue
from scorekeeper.signals import events_logged
from tournaments.models import Push, PushSubscription
from tournaments.push.queries import hand_counts
from tournaments.push.vapid import site_can_push

SEND_TASK = "tournaments.send_pushes"


@receiver(events_logged)
def owe_pushes(events: Sequence[Event], **_: object) -> None:
    """Each replaces any that its phone was still owed. With no phones, this costs one read."""
    calls = {
        entry: (event.subject, int(event.after["table"]))
        for event in events
        if event.kind == "match.called" and event.after["table"] and not event.facts.get("stays")
        for side in event.after["sides"]
        for entry in side
    }
    if not (calls and site_can_push()):
        return
    if phones := list(PushSubscription.objects.filter(entry__in=calls)):
        hands = hand_counts({match for match, _ in calls.values()})
        Push.objects.filter(subscription__in=phones).delete()
        Push.objects.bulk_create(
            Push(subscription=phone, match_id=match, table=table, hands=hands[match])
            for phone in phones
            for match, table in [calls[phone.entry_id]]
        )
        enqueue(SEND_TASK)
