import ifaddr
import pytest
from django.test import Client

from scorekeeper.computer.key import unlock_url
from scorekeeper.server import address

WIFI = "Intel(R) Wi-Fi 6 AX201 160MHz", "Wi-Fi"


class Laptop:
    """A server whose adapters and listening socket are made up."""

    def __init__(self):
        self.adapters, self.listened = [], []

    def has(self, *adapters):
        """Each is an address, the device's description, and the connection's name if it differs."""
        self.adapters = [
            ifaddr.Adapter(device, device, [ifaddr.IP(ip, 24, [device, *name][-1])])
            for ip, device, *name in adapters
        ]

    def joins(self, ip):
        self.has((ip, *WIFI))

    def starts(self, lan=False):
        address.start_serving(8123, lan, self.listened.append)


@pytest.fixture
def laptop(monkeypatch, settings, tmp_path):
    settings.DATA_DIR = tmp_path / "data"
    settings.DATA_DIR.mkdir()
    laptop = Laptop()
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: laptop.adapters)
    monkeypatch.setattr(address, "_serving", None)
    monkeypatch.setattr(address, "ADAPTER_SECONDS", 1e-9)
    laptop.joins("192.168.1.20")
    laptop.starts()
    return laptop


@pytest.fixture
def keyholder(laptop):
    """The browser that the launcher opened."""
    client = Client()
    client.get(unlock_url())
    return client
