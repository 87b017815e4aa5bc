"""The address at which people reach this server, for links and QR codes."""

from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path
from urllib.parse import urlsplit

import ifaddr
from django.conf import settings

DEFAULT_PORT = 8000
# Made by containers and virtual machines, and never the way to the hall's Wi-Fi.
VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun")

_serving_at = ""


def public_url(path: str = "") -> str:
    return (settings.PUBLIC_URL or _serving_at or _last_served()) + path


def remember(url: str) -> None:
    """Keep the address that `serve` printed, for this process and for other commands."""
    global _serving_at
    _serving_at = url
    # A full disk must not keep the standings from being served.
    with suppress(OSError):
        _address_file().write_text(url)


def is_loopback(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def lan_addresses() -> list[str]:
    """The machine's IPv4 addresses, the likeliest to be the hall's network first."""
    found = [
        (adapter.nice_name.startswith(VIRTUAL_ADAPTERS), ip_address(each.ip))
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    ]
    found.sort(key=lambda pair: (pair[0], pair[1].is_link_local, not pair[1].is_private))
    return [str(address) for _, address in found if not address.is_loopback]


def _last_served() -> str:
    path = _address_file()
    return (path.exists() and path.read_text()) or f"http://127.0.0.1:{DEFAULT_PORT}"


def _address_file() -> Path:
    return Path(settings.DATA_DIR) / "address"
