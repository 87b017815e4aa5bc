"""A webhook's address often holds a secret, so even reading one takes a director."""

from django.db.models import QuerySet

from scorekeeper.access.actors import Actor, require_role
from scorekeeper.errors import or_not_found
from scorekeeper.models import Club, Delivery, Role, Webhook


def webhooks_of(actor: Actor, club: Club) -> QuerySet[Webhook]:
    require_role(actor, Role.DIRECTOR, club.pk)
    return club.webhooks.all()


def find_webhook(actor: Actor, club: Club, webhook_id: str) -> Webhook:
    webhook = webhooks_of(actor, club).filter(pk=webhook_id).first()
    return or_not_found(webhook, "The club has no such webhook.")


def find_delivery(webhook: Webhook, delivery_id: str) -> Delivery:
    delivery = webhook.deliveries.filter(pk=delivery_id).first()
    return or_not_found(delivery, "The webhook has no such delivery.")
