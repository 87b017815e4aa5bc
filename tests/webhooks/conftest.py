import socket

import pytest
from django.utils import timezone

from scorekeeper.models import Delivery, Webhook
from scorekeeper.webhooks import outbound
from scorekeeper.webhooks.services.delivering import deliver
from tests.webhooks.receiver import Receiver


@pytest.fixture(autouse=True)
def lookups(monkeypatch):
    """The names looked up. Only hook.test has an address, and it is loopback."""
    asked = []

    def resolve(host, port):
        asked.append(host)
        if host not in ("hook.test", "127.0.0.1"):
            raise socket.gaierror
        return ["127.0.0.1"]

    monkeypatch.setattr(outbound, "resolve", resolve)
    return asked


@pytest.fixture
def receiver(settings):
    settings.WEBHOOKS_ALLOW_PRIVATE = True
    with Receiver() as running:
        yield running


class Hook:
    def __init__(self, api, url, **more):
        made = api.post("webhooks/", {"url": url, **more})
        self.api, self.id, self.secret = api, made["id"], made["secret"]
        self.path = f"webhooks/{self.id}/"

    def test(self):
        return self.api.post(f"{self.path}test/")

    def log(self):
        return self.api.list(f"{self.path}deliveries/")

    def deliver(self):
        """No worker runs inside a test's transaction, so do as one would."""
        deliver(self.id)

    def deliver_later(self):
        Webhook.objects.update(leased_until=timezone.now())
        Delivery.objects.exclude(due_at=None).update(due_at=timezone.now())
        self.deliver()


@pytest.fixture
def new_hook(api, receiver):
    return lambda url=receiver.url, **more: Hook(api, url, **more)


@pytest.fixture
def hook(new_hook):
    return new_hook()
