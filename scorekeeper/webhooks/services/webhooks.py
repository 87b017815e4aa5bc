"""Adding, changing and trying out a club's webhooks."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from django.utils import timezone

from scorekeeper.access.actors import Actor
from scorekeeper.errors import ConflictError, InvalidError
from scorekeeper.models import Club, Delivery, Event, Webhook
from scorekeeper.models.webhooks import EVENT_TYPES, TEST_TYPE, new_signing_secret
from scorekeeper.server.jobs import enqueue
from scorekeeper.webhooks import outbound
from scorekeeper.webhooks.queries import find_delivery, find_webhook, webhooks_of
from scorekeeper.webhooks.services.outbox import DELIVER_TASK, owe
from scorekeeper.wording import bidi_safe
from scorekeeper.writing import changing, record

# Each adds a row to every save.
MAX_WEBHOOKS = 10


def create_webhook(
    actor: Actor, club: Club, url: str, event_types: Collection[str] = tuple(EVENT_TYPES)
) -> Webhook:
    with changing(actor, club.pk, even_away=True) as actor:
        existing = webhooks_of(actor, club)
        webhook = Webhook(club=club, url=outbound.checked(url), event_types=_in_order(event_types))
        webhook.made_by = actor.maker_id
        if existing.count() >= MAX_WEBHOOKS:
            raise ConflictError(f"A club can have {MAX_WEBHOOKS} webhooks. Delete one first.")
        webhook.save(force_insert=True)
        record(actor, webhook, "webhook.created", str(webhook))
    return webhook


def change_webhook(
    actor: Actor,
    club: Club,
    webhook_id: str,
    url: str | None = None,
    event_types: Collection[str] | None = None,
    enabled: bool | None = None,
) -> Webhook:
    with _locked(actor, club, webhook_id) as webhook:
        if url is not None and url != webhook.url:
            webhook.url, webhook.made_by = outbound.checked(url), actor.maker_id
            record(actor, webhook, "webhook.changed:url", str(webhook))
        if event_types is not None and (chosen := _in_order(event_types)) != webhook.event_types:
            before, after = {"event_types": webhook.event_types}, {"event_types": chosen}
            record(
                actor, webhook, "webhook.changed:types", str(webhook), before=before, after=after
            )
            webhook.event_types = chosen
        if enabled and not webhook.enabled:
            webhook.disabled_because, webhook.made_by = "", webhook.made_by or actor.maker_id
            record(actor, webhook, "webhook.enabled", str(webhook))
        # Not the lease, which a sender may be holding.
        webhook.save(update_fields=["url", "made_by", "event_types", "disabled_because"])
        if enabled is False and webhook.enabled:
            disable(actor, webhook, f"{bidi_safe(actor.name)} switched it off.")
        return webhook


def disable(actor: Actor, webhook: Webhook, because: str) -> None:
    """Switch a webhook off, under the club's lock. What was waiting fails, and can be resent."""
    if webhook.enabled:
        record(actor, webhook, "webhook.disabled", str(webhook))
    webhook.disabled_because = because
    Webhook.objects.filter(pk=webhook.pk).update(disabled_because=because)
    webhook.deliveries.exclude(due_at=None).update(status=Delivery.Status.FAILED, due_at=None)


def replace_secret(actor: Actor, club: Club, webhook_id: str) -> Webhook:
    with _locked(actor, club, webhook_id) as webhook:
        webhook.secret = new_signing_secret()
        webhook.save(update_fields=["secret"])
        record(actor, webhook, "webhook.changed:secret", str(webhook))
        return webhook


def delete_webhook(actor: Actor, club: Club, webhook_id: str) -> None:
    with _locked(actor, club, webhook_id) as webhook:
        record(actor, webhook, "webhook.deleted", str(webhook))
        webhook.delete()


def send_test(actor: Actor, club: Club, webhook_id: str) -> Delivery:
    """Queue a test, shaped like a real event though it is not in the history."""
    with _locked(actor, club, webhook_id) as webhook:
        _require_enabled(webhook)
        event = Event(pk=0, kind=TEST_TYPE, subject=webhook.pk, actor=actor.name)
        return owe(webhook, [event])[0]


def resend(actor: Actor, club: Club, webhook_id: str, delivery_id: str) -> Delivery:
    """Queue a delivery again with its id and body, so that a receiver which has it can tell."""
    with _locked(actor, club, webhook_id) as webhook:
        delivery = find_delivery(webhook, delivery_id)
        _require_enabled(webhook)
        delivery.status, delivery.failures = Delivery.Status.PENDING, 0
        delivery.due_at = timezone.now()
        delivery.save(update_fields=["status", "failures", "due_at"])
        enqueue(DELIVER_TASK, webhook.pk)
        return delivery


@contextmanager
def _locked(actor: Actor, club: Club, webhook_id: str) -> Iterator[Webhook]:
    with changing(actor, club.pk, even_away=True) as actor:
        yield find_webhook(actor, club, webhook_id)


def _require_enabled(webhook: Webhook) -> None:
    if not webhook.enabled:
        raise ConflictError("This webhook is off. Switch it on first.")


def _in_order(event_types: Collection[str]) -> list[str]:
    if chosen := [name for name in EVENT_TYPES if name in event_types]:
        return chosen
    raise InvalidError("Choose at least one event.", "event_types")
