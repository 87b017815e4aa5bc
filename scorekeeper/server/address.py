"""Whether phones are let in, and the address at which people reach this server.

Links and QR codes follow this computer's own adapters. They never follow a request's Host header,
which its sender chooses.
"""

import socket
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from ipaddress import ip_address
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from django.conf import settings

from scorekeeper.errors import ConflictError
from scorekeeper.server.adapters import Address, find_addresses
from scorekeeper.server.data_files import CHOICES

DEFAULT_PORT = 8000
LOOPBACK = "127.0.0.1"
# Every game in the API has a link, and asking the system for its adapters is slow on Windows.
ADAPTER_SECONDS = 2

# Listens on every interface, or with False on loopback alone. Raises OSError if it cannot.
Listen = Callable[[bool], None]


class Serving(NamedTuple):
    port: int = DEFAULT_PORT
    phones: bool = False
    listen: Listen | None = None
    switched: bool = False


_serving: Serving | None = None
_switching = threading.Lock()


def public_url(path: str = "") -> str:
    """The link to give other people. It is `local_url` while no phone could reach any other."""
    if settings.PUBLIC_URL:
        return str(settings.PUBLIC_URL) + path
    serving = _current()
    addresses = lan_addresses() if serving.phones else []
    return f"http://{addresses[0].ip if addresses else LOOPBACK}:{serving.port}{path}"


def local_url(path: str = "") -> str:
    """The link for this computer's own browser, whose sign-in then outlasts a change of Wi-Fi."""
    return f"http://{LOOPBACK}:{_current().port}{path}"


def phones_wanted(lan: bool) -> bool:
    """Whether to start with phones let in: by `--lan`, or because the switch was left on."""
    return lan or (not settings.PUBLIC_URL and CHOICES.read().get("phones", False))


def start_serving(port: int, lan: bool, listen: Listen | None = None) -> None:
    """Call it once the port is bound. Without `listen` there is no switch."""
    _now_serving(Serving(port, phones_wanted(lan) if listen else lan, listen))


def phones_allowed() -> bool:
    return _current().phones


def was_switched() -> bool:
    """Whether the switch has moved since the start. Connections from before it stay open."""
    return _current().switched


def has_switch() -> bool:
    """Not where an operator has set the address: one tap would take their site off the air."""
    return _current().listen is not None and not settings.PUBLIC_URL


def allow_phones(allowed: bool) -> None:
    """Let phones in or keep them out, at once and at later starts."""
    with _switching:
        serving = _current()
        if serving.listen is None or settings.PUBLIC_URL:
            raise ConflictError("Who can reach this server was settled when it was started.")
        if allowed != serving.phones:
            try:
                serving.listen(allowed)
            except OSError as error:
                message = f"This computer would not change its port {serving.port}: {error}"
                raise ConflictError(message) from error
            _now_serving(serving._replace(phones=allowed, switched=True))
        # A full disk must not keep the phones out tonight.
        with suppress(OSError):
            CHOICES.update(phones=allowed)


def lan_addresses() -> list[Address]:
    """This computer's addresses. The first is the one in links: the chosen, or the likeliest."""
    return _lan_addresses(time.monotonic() // ADAPTER_SECONDS)


def choose_address(ip: str) -> None:
    """Put this address in links, and after it whichever address its adapter is given next."""
    chosen = next((address for address in find_addresses() if address.ip == ip), None)
    if chosen is None:
        raise ConflictError("This computer no longer has that address. Choose another.")
    try:
        CHOICES.update(adapter=chosen.adapter, ip=ip)
    except OSError as error:
        raise ConflictError(f"The choice could not be saved: {error.strerror}.") from error
    _lan_addresses.cache_clear()


def is_lan_host(host: str) -> bool:
    """Whether a phone on this computer's network might call it that.

    Any private address will do, since no page from another site can be made to load from one.
    """
    try:
        return not ip_address(host).is_global or host in (each.ip for each in lan_addresses())
    except ValueError:
        name = socket.gethostname().lower()
        return host in (name, f"{name}.local")


def is_loopback(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


@lru_cache(maxsize=1)
def _lan_addresses(moment: float) -> list[Address]:
    chosen = CHOICES.read()
    return sorted(
        find_addresses(),
        key=lambda each: (each.adapter != chosen.get("adapter"), each.ip != chosen.get("ip")),
    )


def _now_serving(serving: Serving) -> None:
    global _serving
    _serving = serving
    # A full disk must not keep the standings from being served.
    with suppress(OSError):
        host = "0.0.0.0" if serving.phones else LOOPBACK
        _address_file().write_text(f"http://{host}:{serving.port}")


def _current() -> Serving:
    """In another command, or in the worker, it is what `serve` last listened on."""
    if _serving:
        return _serving
    path = _address_file()
    if url := path.exists() and path.read_text():
        return Serving(urlsplit(url).port or DEFAULT_PORT, not is_loopback(url))
    return Serving()


def _address_file() -> Path:
    return Path(settings.DATA_DIR) / "address"
