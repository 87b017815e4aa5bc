"""A club's webhooks, and the log of their deliveries."""

import json

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from scorekeeper.history.api import EventSerializer
from scorekeeper.models import Delivery, Webhook
from scorekeeper.models.webhooks import EVENT_TYPES, MAX_URL
from scorekeeper.web.api.base import Endpoint
from scorekeeper.web.api.paging import PageQuery, page, page_of
from scorekeeper.web.api.parsing import Choice, Example, ResponseSerializer, StrictSerializer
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

    example: Example = {"enabled": False}


class WebhookSerializer(ResponseSerializer, WebhookChangeSerializer):
    id = serializers.CharField()
    disabled_because = serializers.CharField(allow_null=True)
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
    error = serializers.CharField(allow_null=True, help_text="Why there was no answer.")
    due_at = serializers.DateTimeField(allow_null=True, help_text="The next attempt.")
    created_at = serializers.DateTimeField()


class DeliveryQuery(PageQuery):
    status = Choice(Delivery.Status.values, required=False)


def webhook_json(webhook: Webhook) -> dict[str, object]:
    plain = ("id", "url", "event_types", "enabled", "created_at")
    because = webhook.disabled_because or None
    return {**{name: getattr(webhook, name) for name in plain}, "disabled_because": because}


def delivery_json(delivery: Delivery) -> dict[str, object]:
    plain = ("id", "status", "attempts", "attempted_at", "response_status", "due_at", "created_at")
    return {
        **{name: getattr(delivery, name) for name in plain},
        "error": delivery.error or None,
        "payload": json.loads(delivery.body),
    }


class WebhookEndpoint(Endpoint):
    public = False


class Webhooks(WebhookEndpoint):
    @extend_schema(
        operation_id="list_webhooks", parameters=[PageQuery], responses=page_of(WebhookSerializer)
    )
    def get(self, request: Request) -> Response:
        """Even reading webhooks takes a read-write token: an address often holds a secret."""
        return page(request, webhooks_of(self.actor, self.club), webhook_json)

    @extend_schema(
        operation_id="create_webhook",
        request=NewWebhookSerializer,
        responses={201: WebhookWithSecretSerializer},
    )
    def post(self, request: Request) -> Response:
        club, given = self.club, NewWebhookSerializer.read(request.data)
        made = webhooks.create_webhook(self.actor, club, **given)
        return self.created({**webhook_json(made), "secret": made.secret})


class WebhookDetail(WebhookEndpoint):
    @extend_schema(operation_id="get_webhook", responses=WebhookSerializer)
    def get(self, request: Request, id: str) -> Response:
        return Response(webhook_json(find_webhook(self.actor, self.club, id)))

    @extend_schema(
        operation_id="change_webhook", request=WebhookChangeSerializer, responses=WebhookSerializer
    )
    def patch(self, request: Request, id: str) -> Response:
        """While it is off, it is owed nothing. Catch up from the change feed."""
        given = WebhookChangeSerializer.read(request.data)
        return Response(webhook_json(webhooks.change_webhook(self.actor, self.club, id, **given)))

    @extend_schema(operation_id="delete_webhook", responses={204: None})
    def delete(self, request: Request, id: str) -> Response:
        webhooks.delete_webhook(self.actor, self.club, id)
        return Response(status=204)


class NewSecret(WebhookEndpoint):
    @extend_schema(
        operation_id="replace_webhook_secret", request=None, responses=WebhookWithSecretSerializer
    )
    def post(self, request: Request, id: str) -> Response:
        """Every attempt from now on is signed with the new one."""
        webhook = webhooks.replace_secret(self.actor, self.club, id)
        return Response({**webhook_json(webhook), "secret": webhook.secret})


class SendTest(WebhookEndpoint):
    @extend_schema(operation_id="send_test", request=None, responses={202: DeliverySerializer})
    def post(self, request: Request, id: str) -> Response:
        """Queue a `webhook.test` event."""
        return Response(delivery_json(webhooks.send_test(self.actor, self.club, id)), 202)


class Deliveries(WebhookEndpoint):
    @extend_schema(
        operation_id="list_deliveries",
        parameters=[DeliveryQuery],
        responses=page_of(DeliverySerializer),
    )
    def get(self, request: Request, id: str) -> Response:
        """The last 30 days, newest first."""
        log = find_webhook(self.actor, self.club, id).deliveries
        return page(request, log.filter(**DeliveryQuery.filters(request)), delivery_json)


class DeliveryDetail(WebhookEndpoint):
    @extend_schema(operation_id="get_delivery", responses=DeliverySerializer)
    def get(self, request: Request, id: str, delivery: str) -> Response:
        webhook = find_webhook(self.actor, self.club, id)
        return Response(delivery_json(find_delivery(webhook, delivery)))


class Resend(WebhookEndpoint):
    @extend_schema(
        operation_id="resend_delivery", request=None, responses={202: DeliverySerializer}
    )
    def post(self, request: Request, id: str, delivery: str) -> Response:
        """Queue it again, with the same id and body."""
        return Response(delivery_json(webhooks.resend(self.actor, self.club, id, delivery)), 202)
