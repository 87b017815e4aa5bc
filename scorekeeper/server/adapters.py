"""This computer's network addresses, and which of them a hall's phones are likeliest to reach."""

import re
from enum import IntEnum
from ipaddress import ip_address
from typing import NamedTuple

import ifaddr


class Kind(IntEnum):
    """The likeliest first."""

    WIFI = 1
    OTHER = 2
    HOTSPOT = 3
    VIRTUAL = 4


# The first that matches decides. After each ^ come Linux's and macOS's names for adapters; the
# other words are from Windows, which describes the device and names the connection.
KINDS = {
    Kind.HOTSPOT: r"^(bridge1\d\d|ap\d)|wi-fi direct|hosted network",
    Kind.VIRTUAL: (
        r"^(docker|br-|veth|virbr|lx[cd]br|podman|cni|vmnet|vbox|vnic|feth|u?tun|tap|wg|zt|ppp"
        r"|ipsec)|virtual|vmware|hyper-v|wsl|loopback|vpn|tunnel|wintun|wireguard|tailscale"
        r"|zerotier|hamachi|anyconnect|pangp|fortinet|nordlynx"
    ),
    Kind.WIFI: r"^wl|wi-?fi|wireless|802\.11",
}


class Address(NamedTuple):
    ip: str
    # The system's id for the adapter, which outlasts the address.
    adapter: str
    name: str
    kind: Kind


def find_addresses() -> list[Address]:
    """The IPv4 addresses that another device might reach, the likeliest first."""
    found = [
        Address(each.ip, adapter.name, each.nice_name, _kind(adapter.nice_name, each.nice_name))
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str) and _is_on_a_network(each.ip)
    ]
    return sorted(found, key=lambda address: (address.kind, not ip_address(address.ip).is_private))


def _is_on_a_network(ip: str) -> bool:
    # Windows gives a link-local address to every adapter that is not connected.
    return not (ip_address(ip).is_loopback or ip_address(ip).is_link_local)


def _kind(*names: str) -> Kind:
    for kind, pattern in KINDS.items():
        if any(re.search(pattern, name, re.IGNORECASE) for name in names):
            return kind
    return Kind.OTHER
