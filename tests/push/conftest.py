import socket

import pytest

from scorekeeper.webhooks import outbound
from tests.clients import Api
from tests.push.push_service import PushService, make_certificate


@pytest.fixture(autouse=True)
def _loopback_only(monkeypatch):
    def resolve(host, port):
        if host not in ("push.test", "127.0.0.1"):
            raise socket.gaierror
        return ["127.0.0.1"]

    monkeypatch.setattr(outbound, "resolve", resolve)


@pytest.fixture
def service(settings, monkeypatch, tmp_path):
    """A push service that the site, which has HTTPS, trusts and may reach."""
    settings.PUBLIC_URL, settings.PUSH_ALLOW_PRIVATE = "https://scores.test:8443", True
    certificate = make_certificate(tmp_path / "certificate")
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    with PushService(certificate) as running:
        yield running


@pytest.fixture
def new_phone(service, db):
    return lambda **options: service.new_phone(Api().get("push-key/")["public_key"], **options)


@pytest.fixture
def follow(new_phone):
    """`follow(event, name)` gives a phone, with no account, that has subscribed."""

    def subscribed(event, name, host="127.0.0.1", **more):
        phone = new_phone(host=host)
        path = f"{event.path}entries/{event.ids[name]}/push-subscriptions/"
        phone.id = Api().post(path, phone.subscription | more)["id"]
        return phone

    return subscribed
