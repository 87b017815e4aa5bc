"""A phone asking to be told when an entry is called."""

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from scorekeeper.access.rate_limits import network_of
from scorekeeper.web.api.base import Endpoint
from scorekeeper.web.api.operations import reads, writes
from scorekeeper.web.api.parsing import Example, ResponseSerializer, StrictSerializer
from tournaments.models.pushes import MAX_ENDPOINT
from tournaments.push import vapid
from tournaments.push.services.subscriptions import subscribe, unsubscribe


class PushKeySerializer(ResponseSerializer):
    public_key = serializers.CharField(allow_null=True, help_text="Null without HTTPS.")


class BrowserKeysSerializer(StrictSerializer):
    p256dh = serializers.RegexField(
        r"^[A-Za-z0-9_-]{87}=?$", error_messages={"invalid": "Must be 65 bytes, in base64url."}
    )
    auth = serializers.RegexField(
        r"^[A-Za-z0-9_-]{22}(==)?$", error_messages={"invalid": "Must be 16 bytes, in base64url."}
    )


class NewPushSubscriptionSerializer(StrictSerializer):
    endpoint = serializers.CharField(max_length=MAX_ENDPOINT)
    keys = BrowserKeysSerializer()
    link = serializers.CharField(
        required=False,
        max_length=64,
        help_text="The last part of the entry's own link. A private event needs it.",
    )

    example: Example = {
        "endpoint": "https://push.example.org/phone",
        "keys": {
            "p256dh": "BGsX0fLhLEJH-Lzm5WOkQPJ3A32BLeszoPShOUXYmMKWT-NC4v4af5uO5-tKfA-eFivOM1drMV7Oy7ZAaDe_UfU",  # noqa: E501
            "auth": "AAECAwQFBgcICQoLDA0ODw",
        },
    }


class PushSubscriptionSerializer(ResponseSerializer):
    id = serializers.CharField(help_text="Whoever has it may switch the subscription off.")


class PushKey(Endpoint):
    @reads("get_push_key", PushKeySerializer, tags=["tournaments"])
    def get(self, request: Request) -> Response:
        """The `applicationServerKey` that a browser subscribes with."""
        return Response({"public_key": vapid.public_key()})


class Subscriptions(Endpoint):
    @writes(
        "subscribe_to_calls",
        NewPushSubscriptionSerializer,
        {201: PushSubscriptionSerializer},
        public=True,
    )
    def post(self, request: Request, id: str, entry: str) -> Response:
        """Send a Web Push whenever the entry is called to a table. A repeat gets the same id."""
        made = subscribe(self.actor, id, entry, network_of(request), **self.given)
        return Response(PushSubscriptionSerializer.write(made), 201)


class Subscription(Endpoint):
    @writes("unsubscribe_from_calls", None, {204: None}, public=True, tags=["tournaments"])
    def delete(self, request: Request, id: str) -> Response:
        """Switch a subscription off. It is no error if it has ended already."""
        unsubscribe(id)
        return Response(status=204)
