"""The resolver is a stub, and nothing here connects to anything but its own loopback receiver."""

import ssl
import subprocess
from ipaddress import ip_address

import pytest

from scorekeeper.webhooks import outbound
from tests.games.tables import faults
from tests.servers import program
from tests.webhooks.receiver import Receiver

NOT_PUBLIC = """
    0.0.0.0 10.1.2.3 100.64.0.1 127.0.0.1 127.9.9.9 169.254.0.1 172.16.0.1 192.0.0.8 192.0.2.1
    192.168.1.1 198.18.0.1 224.0.0.1 240.0.0.1 255.255.255.255 :: ::1 ::7f00:1 ::ffff:127.0.0.1
    64:ff9b::10.0.0.1 64:ff9b:1::1 2001::1 2001:db8::1 2002:7f00:1:: fc00::1 fe80::1 fec0::1 ff0e::1
"""
PUBLIC = "11.0.0.1 172.32.0.1 2600::1 ::ffff:11.0.0.1 64:ff9b::11.0.0.1"


def test_which_addresses_count_as_public():
    """Arithmetic on the numbers: no socket is involved."""
    addresses = (NOT_PUBLIC + PUBLIC).split()
    assert [each for each in addresses if outbound.is_public(ip_address(each))] == PUBLIC.split()


def test_a_name_that_leads_inside_is_refused_when_connecting(new_hook, receiver, settings):
    settings.WEBHOOKS_ALLOW_PRIVATE = False
    hook = new_hook(f"http://hook.test:{receiver.port}/")
    hook.test()
    hook.deliver()
    assert (hook.log()[0]["error"], receiver.received) == (outbound.WEBHOOKS.refusal, [])
    settings.WEBHOOKS_ALLOW_PRIVATE = True
    hook.deliver_later()
    assert receiver.types(hook.secret) == ["webhook.test"]


def test_an_address_that_was_allowed_when_saved_is_checked_again(hook, receiver, settings):
    hook.test()
    settings.WEBHOOKS_ALLOW_PRIVATE = False
    hook.deliver()
    assert (hook.log()[0]["error"], receiver.received) == (outbound.WEBHOOKS.refusal, [])


def test_one_private_address_among_public_ones_refuses_the_name(receiver, settings, monkeypatch):
    settings.WEBHOOKS_ALLOW_PRIVATE = False
    monkeypatch.setattr(outbound, "is_public", lambda address: address.version == 4)
    monkeypatch.setattr(outbound, "resolve", lambda host, port: ["127.0.0.1", "::1"])
    reply = outbound.post(f"http://hook.test:{receiver.port}/", b"{}", {})
    assert (reply.error, receiver.received) == (outbound.WEBHOOKS.refusal, [])


def test_the_connection_goes_to_the_address_that_was_checked(receiver, lookups):
    reply = outbound.post(f"http://hook.test:{receiver.port}/a?b=c#d", b"{}", {})
    assert (reply.status, lookups) == (204, ["hook.test"])
    (received,) = receiver.received
    assert (received.path, received.headers["Host"]) == ("/a?b=c", f"hook.test:{receiver.port}")


def test_a_proxy_in_the_environment_is_not_used(receiver, monkeypatch):
    with Receiver() as proxy:
        monkeypatch.setenv("http_proxy", proxy.url)
        monkeypatch.setenv("no_proxy", "")
        assert outbound.post(receiver.url, b"{}", {}).status == 204
    assert proxy.received == []


def test_a_name_with_no_address():
    assert (
        outbound.post("http://other.test/", b"{}", {}).error == "Its name could not be looked up."
    )


@pytest.mark.parametrize("host", ["127.0.0.1", "LOCALHOST", "[::1]", "[::ffff:127.0.0.1]"])
def test_an_address_that_is_plainly_private_is_refused_at_once(api, host):
    response = api.send("POST", "webhooks/", {"url": f"http://{host}/"})
    assert faults(response) == {"#/url": outbound.WEBHOOKS.refusal}


@pytest.mark.usefixtures("receiver")
def test_https_checks_the_certificate_against_the_name(tmp_path, monkeypatch):
    key, certificate = tmp_path / "key", tmp_path / "certificate"
    options = (
        "-x509 -newkey rsa:2048 -nodes -subj /CN=hook.test -addext subjectAltName=DNS:hook.test"
    )
    command = [program("openssl"), "req", *options.split(), "-keyout", key, "-out", certificate]
    subprocess.run(command, check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)
    untrusted = outbound.Reply(error="Its certificate is not trusted.")
    with Receiver(tls) as receiver:

        def post(host):
            return outbound.post(f"https://{host}:{receiver.port}/", b"{}", {})

        assert post("hook.test") == untrusted
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        assert (post("hook.test").status, post("127.0.0.1")) == (204, untrusted)
