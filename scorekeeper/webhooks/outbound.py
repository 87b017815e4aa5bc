"""A POST to an address that a user chose, which must not reach into the server's own network."""

import socket
import ssl
import threading
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection, HTTPException
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from time import monotonic
from typing import NamedTuple
from urllib.parse import urlsplit

from django.conf import settings

from scorekeeper.errors import InvalidError

SECONDS = 15.0
# Short, so that a dead IPv6 address leaves time to try the IPv4 one.
CONNECT_SECONDS = 5.0

GLOBAL_UNICAST = ip_network("2000::/3")
NAT64 = ip_network("64:ff9b::/96")
# Some releases of Python call these global.
RESERVED = (ip_network("192.0.0.0/24"), ip_network("2002::/16"))


class Reply(NamedTuple):
    """`status` is None when there was no answer, and `error` then says why."""

    status: int | None = None
    error: str = ""
    retry_after: str = ""


class NotPublicError(Exception):
    pass


def is_public(address: IPv4Address | IPv6Address) -> bool:
    if isinstance(address, IPv6Address):
        if address.ipv4_mapped or address in NAT64:
            return is_public(IPv4Address(address.packed[-4:]))
        if address not in GLOBAL_UNICAST:
            return False
    reserved = any(address in network for network in RESERVED)
    return address.is_global and not address.is_multicast and not reserved


class Guard(NamedTuple):
    """Keeps one kind of POST to public addresses, unless the operator turns `setting` on."""

    setting: str

    def allows(self, address: str) -> bool:
        return is_public(ip_address(address)) or getattr(settings, self.setting)

    @property
    def refusal(self) -> str:
        return (
            "That is not a public address. The server’s operator can allow it with "
            f"SCOREKEEPER_{self.setting}."
        )


# Two, because only a director adds a webhook, and anybody may subscribe to pushes.
WEBHOOKS, PUSHES = Guard("WEBHOOKS_ALLOW_PRIVATE"), Guard("PUSH_ALLOW_PRIVATE")


def checked(url: str, field: str = "url", guard: Guard = WEBHOOKS) -> str:
    """Refuse a bad address early. A name can move, so each connection is checked as well."""
    if not (url.isascii() and url.isprintable()) or " " in url:
        raise InvalidError("Percent-encode any spaces and accents in the address.", field)
    try:
        parts = urlsplit(url)
        sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        sound = False
    if not sound:
        raise InvalidError("Give a whole address, such as https://example.org/hook.", field)
    if "@" in parts.netloc:
        raise InvalidError("Leave out the name and password. Deliveries are signed.", field)
    with suppress(ValueError):
        if not guard.allows("::1" if parts.hostname == "localhost" else str(parts.hostname)):
            raise InvalidError(guard.refusal, field)
    return url


def resolve(host: str, port: int) -> list[str]:
    return [str(each[4][0]) for each in socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)]


def post(
    url: str, body: bytes, headers: Mapping[str, str], seconds: float = 0, guard: Guard = WEBHOOKS
) -> Reply:
    """Send a POST. It follows no redirect, uses no proxy, and leaves the answer's body unread."""
    deadline = monotonic() + (seconds or SECONDS)
    try:
        reply = _exchange(url, body, headers, deadline, guard)
    except NotPublicError:
        return Reply(error=guard.refusal)
    except (socket.gaierror, UnicodeError):
        reply = Reply(error="Its name could not be looked up.")
    except ssl.SSLCertVerificationError:
        reply = Reply(error="Its certificate is not trusted.")
    except (OSError, HTTPException):
        reply = Reply(error="The connection failed.")
    return reply if monotonic() < deadline else Reply(error="It did not answer in time.")


def _exchange(
    url: str, body: bytes, headers: Mapping[str, str], deadline: float, guard: Guard
) -> Reply:
    parts = urlsplit(url)
    host, secure = parts.hostname or "", parts.scheme == "https"
    target = (parts.path or "/") + (f"?{parts.query}" if parts.query else "")
    with (
        _connect(host, parts.port or (443 if secure else 80), deadline, guard) as plain,
        _cut_off(plain, deadline),
        closing(HTTPConnection(host, 0)) as connection,
    ):
        connection.sock = (
            ssl.create_default_context().wrap_socket(plain, server_hostname=host)
            if secure
            else plain
        )
        connection.request("POST", target, body, {**headers, "Host": parts.netloc})
        with connection.getresponse() as response:
            return Reply(response.status, retry_after=response.getheader("Retry-After", ""))


def _connect(host: str, port: int, deadline: float, guard: Guard) -> socket.socket:
    """Connect to the very addresses that were checked: a second look-up could give others."""
    addresses = resolve(host, port)
    if not all(map(guard.allows, addresses)):
        raise NotPublicError
    for address in addresses:
        if (left := deadline - monotonic()) > 0:
            with suppress(OSError):
                return socket.create_connection((address, port), min(left, CONNECT_SECONDS))
    raise ConnectionError


@contextmanager
def _cut_off(connected: socket.socket, deadline: float) -> Iterator[None]:
    """Shut the socket at the deadline, since its own timeout starts afresh with each byte."""
    connected.settimeout(SECONDS)
    # A duplicate, because TLS takes the original over.
    with connected.dup() as handle:

        def cut() -> None:
            with suppress(OSError):
                handle.shutdown(socket.SHUT_RDWR)

        timer = threading.Timer(deadline - monotonic(), cut)
        timer.daemon = True
        timer.start()
        try:
            yield
        finally:
            timer.cancel()
