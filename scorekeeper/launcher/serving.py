"""Runs the server for the window, or opens the one that is running already."""

import logging
import threading
import time
import webbrowser
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from urllib.parse import urlsplit

from django.core.management import CommandError
from wakepy import keep

from scorekeeper.computer.key import unlock_url
from scorekeeper.config.serving import open_server, run_server
from scorekeeper.launcher.links import desk_link
from scorekeeper.launcher.ports import keep_port, kept_port, pick_port
from scorekeeper.launcher.status import Status, open_in_browser
from scorekeeper.server import address
from scorekeeper.server.health import can_save
from scorekeeper.server.listening import Server
from scorekeeper.server.lock import AlreadyServingError

logger = logging.getLogger(__name__)
logger.setLevel(logging.INFO)

REFRESH_SECONDS = 2
PATIENCE_SECONDS = 90

PHONES_OUT = "Phones cannot reach it yet. To let them in, press “This computer”."
PHONES_IN = "Phones on the same Wi-Fi can reach it at this address."
AWAKE = "This computer stays awake until you stop. Keep its lid open."
MAY_SLEEP = "This computer may go to sleep during an event. Turn that off in its power settings."
NO_NETWORK = "Phones cannot reach it, because this computer is on no network. Join the Wi-Fi."
DISK_FULL = "Scores cannot be saved. If this computer’s disk is full, delete something large."
MOVED = "Another program has taken the old address. Print the table cards again."
SILENT = "Scorekeeper is running already, but does not answer. Restart this computer."


def serve(status: Status) -> None:
    """Return once the server has stopped, or another one has been opened."""
    last_port, port = kept_port(), pick_port()
    try:
        with open_server(port, lan=False, say=logger.info) as server:
            keep_port(port)
            # Made now, so that a second double-click finds this link and makes no other.
            first_link = desk_link()
            warnings = [MOVED] if last_port not in (None, port) else []
            threading.Thread(
                target=_attend, args=[server, status, first_link, warnings], daemon=True
            ).start()
            run_server(server)
    except AlreadyServingError:
        _open_the_running_server(status)


def _attend(server: Server, status: Status, first_link: str, warnings: list[str]) -> None:
    """Open the browser, keep the computer awake and the window true, and pass Stop on."""
    try:
        while not server.started:
            time.sleep(0.01)
        status.desk_link, status.computer_link = desk_link, unlock_url
        if not status.stopping.is_set():
            open_in_browser(lambda: first_link)
        # The screen too: it may be the hall's TV, and many laptops sleep when it goes dark.
        with keep.presenting(on_fail="pass") as awake:
            logger.info("Kept awake by %s", awake.active_method or "nothing")
            while not status.stopping.is_set():
                _describe(status, bool(awake.active), warnings)
                status.stopping.wait(REFRESH_SECONDS)
    finally:
        # Even after a fault above, the server runs until Stop is pressed, and no longer.
        status.stopping.wait()
        server.should_exit = True


def _describe(status: Status, awake: bool, warnings: list[str]) -> None:
    url, phones = address.public_url(), address.phones_allowed()
    unreachable = phones and address.is_loopback(url)
    notes = {PHONES_OUT: not phones, PHONES_IN: phones and not unreachable, AWAKE: awake}
    troubles = {DISK_FULL: not can_save(), NO_NETWORK: unreachable, MAY_SLEEP: not awake}
    status.notes = [note for note, applies in notes.items() if applies]
    warnings = warnings + [trouble for trouble, applies in troubles.items() if applies]
    for new in {*warnings} - {*status.warnings}:
        logger.warning("The window says: %s", new)
    status.warnings = warnings
    status.address, status.phones_allowed = url, phones


def _open_the_running_server(status: Status) -> None:
    # It may have been started a moment ago, by the first half of an impatient double-click.
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not _answers(address.local_url()):
        if time.monotonic() > deadline:
            raise CommandError(SILENT)
        if status.stopping.wait(0.2):
            return
    webbrowser.open(desk_link())


def _answers(url: str) -> bool:
    with (
        suppress(OSError, HTTPException),
        closing(HTTPConnection(urlsplit(url).netloc, timeout=2)) as connection,
    ):
        connection.request("HEAD", "/healthz")
        connection.getresponse()
        return True
    return False
