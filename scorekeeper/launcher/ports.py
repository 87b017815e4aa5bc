"""Picking a free port, and the same one next time, since printed cards and bookmarks hold it."""

import os
import socket
from contextlib import suppress

from django.core.management import CommandError

from scorekeeper.server.address import DEFAULT_PORT
from scorekeeper.server.data_files import CHOICES
from scorekeeper.server.listening import EVERY_ADAPTER, THIS_COMPUTER

USUAL_PORTS = range(DEFAULT_PORT, DEFAULT_PORT + 1000)


def kept_port() -> int | None:
    return CHOICES.read().get("port")


def keep_port(port: int) -> None:
    # A full disk must not keep the standings from being served.
    with suppress(OSError):
        CHOICES.update(port=port)


def pick_port() -> int:
    for port in (kept_port(), *USUAL_PORTS):
        # Windows and macOS give a port on one of these though another program has it on the other.
        if port and _is_free(THIS_COMPUTER, port) and _is_free(EVERY_ADAPTER, port):
            return port
    raise CommandError("This computer lets Scorekeeper use no port. Restart it, and try again.")


def _is_free(host: str, port: int) -> bool:
    """Binds but never listens, which would have the firewall ask about phones too early."""
    with socket.socket() as probe:
        # As the listener will: the last run's closed connections do not count.
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, os.name == "posix")
        try:
            probe.bind((host, port))
        except OSError:
            return False
    return True
