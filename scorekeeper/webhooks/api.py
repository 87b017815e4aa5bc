"""A club's webhooks, and the log of their deliveries."""

import json

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from scorekeeper.history.api import EventSerializer
from scorekeeper.models import Delivery
from scorekeeper.models.webhooks import EVENT_TYPES, MAX_URL
from scorekeeper.web.api.base import Endpoint
from scorekeeper.web.api.fields import Choice, TextOrNull
from scorekeeper.web.api.operations import lists, reads, writes
from scorekeeper.web.api.paging import PageQuery
from scorekeeper.web.api.parsing import Example, ResponseSerializer, StrictSerializer
from scorekeeper.webhooks.queries import find_delivery, find_webhook, webhooks_of
from scorekeeper.webhooks.services import webhooks


class NewWebhookSerializer(StrictSerializer):
    url = serializers.CharField(max_length=MAX_URL, help_text="An http or https address.")
    event_types = serializers.ListField(
        child=Choice(list(EVENT_TYPES)), required=False, help_text="By default all of them."
    )

    example: Example = {"url": "https://example.org/hook", "event_types": ["game.finished"]}


class WebhookChangeSerializer(NewWebhookSerializer):
    url = serializers.CharField(max_length=MAX_URL, required=False)
    enabled = serializers.BooleanField(required=False)

    example = {"enabled": False}


class WebhookSerializer(ResponseSerializer, WebhookChangeSerializer):
    id = serializers.CharField()
    disabled_because = TextOrNull()
    created_at = serializers.DateTimeField()


class WebhookWithSecretSerializer(WebhookSerializer):
    secret = serializers.CharField(help_text="Verifies deliveries. It is not shown again.")


class PayloadSerializer(ResponseSerializer):
    """The body that a receiver is sent."""

    type = serializers.CharField()
    timestamp = serializers.DateTimeField()
    data = EventSerializer()  # type: ignore[assignment]


class DeliverySerializer(ResponseSerializer):
    id = serializers.CharField(help_text="Sent as `webhook-id`, the same at every attempt.")
    status = serializers.ChoiceField(Delivery.Status.values)
    payload = PayloadSerializer()
    attempts = serializers.IntegerField()
    attempted_at = serializers.DateTimeField(allow_null=True)
    response_status = serializers.IntegerField(allow_null=True)
    error = TextOrNull(help_text="Why there was no answer.")
    due_at = serializers.DateTimeField(allow_null=True, help_text="The next attempt.")
    created_at = serializers.DateTimeField()

    @staticmethod
    def derived(delivery: Delivery) -> dict[str, object]:
        return {"payload": json.loads(delivery.body)}


class DeliveryQuery(PageQuery):
    status = Choice(Delivery.Status.values, required=False)


class Webhooks(Endpoint):
    @lists("list_webhooks", WebhookSerializer, public=False)
    def get(self, request: Request) -> Response:
        """Even reading webhooks takes a read-write token: an address often holds a secret."""
        return self.page(webhooks_of(self.actor, self.club))

    @writes("create_webhook", NewWebhookSerializer, {201: WebhookWithSecretSerializer})
    def post(self, request: Request) -> Response:
        made = webhooks.create_webhook(self.actor, self.club, **self.given)
        return self.created(WebhookWithSecretSerializer.write(made))


class WebhookDetail(Endpoint):
    @reads("get_webhook", WebhookSerializer, public=False)
    def get(self, request: Request, id: str) -> Response:
        return Response(WebhookSerializer.write(find_webhook(self.actor, self.club, id)))

    @writes("change_webhook", WebhookChangeSerializer, WebhookSerializer)
    def patch(self, request: Request, id: str) -> Response:
        """While it is off, it is owed nothing. Catch up from the change feed."""
        changed = webhooks.change_webhook(self.actor, self.club, id, **self.given)
        return Response(WebhookSerializer.write(changed))

    @writes("delete_webhook", None, {204: None})
    def delete(self, request: Request, id: str) -> Response:
        webhooks.delete_webhook(self.actor, self.club, id)
        return Response(status=204)


class NewSecret(Endpoint):
    @writes("replace_webhook_secret", None, WebhookWithSecretSerializer)
    def post(self, request: Request, id: str) -> Response:
        """Every attempt from now on is signed with the new one."""
        webhook = webhooks.replace_secret(self.actor, self.club, id)
        return Response(WebhookWithSecretSerializer.write(webhook))


class SendTest(Endpoint):
    @writes("send_test", None, {202: DeliverySerializer})
    def post(self, request: Request, id: str) -> Response:
        """Queue a `webhook.test` event."""
        return Response(
            DeliverySerializer.write(webhooks.send_test(self.actor, self.club, id)), 202
        )


class Deliveries(Endpoint):
    @lists("list_deliveries", DeliverySerializer, DeliveryQuery, public=False)
    def get(self, request: Request, id: str) -> Response:
        """The last 30 days, newest first."""
        log = find_webhook(self.actor, self.club, id).deliveries
        return self.page(log.filter(**self.filters))


class DeliveryDetail(Endpoint):
    @reads("get_delivery", DeliverySerializer, public=False)
    def get(self, request: Request, id: str, delivery: str) -> Response:
        webhook = find_webhook(self.actor, self.club, id)
        return Response(DeliverySerializer.write(find_delivery(webhook, delivery)))


class Resend(Endpoint):
    @writes("resend_delivery", None, {202: DeliverySerializer})
    def post(self, request: Request, id: str, delivery: str) -> Response:
        """Queue it again, with the same id and body."""
        queued = webhooks.resend(self.actor, self.club, id, delivery)
        return Response(DeliverySerializer.write(queued), 202)
