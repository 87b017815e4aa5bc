import ifaddr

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
