"""Puts the server together, for `serve` and for the double-click program alike."""

import socket
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from functools import partial

from django.conf import settings
from django.core.management import CommandError
from django.db import DatabaseError, close_old_connections, connection
from django.utils.module_loading import import_string

from scorekeeper.backups.services.automatic import back_up_if_changed
from scorekeeper.games.queries.games import public_etags
from scorekeeper.server import address
from scorekeeper.server.checkpoints import checkpoint
from scorekeeper.server.front.application import Front, LookUp
from scorekeeper.server.front.gathering import Versions
from scorekeeper.server.front.handler import Handler
from scorekeeper.server.front.threads import THREADS
from scorekeeper.server.listening import Server, open_port
from scorekeeper.server.lock import lock_for_serving
from scorekeeper.server.migrating import migrate
from scorekeeper.server.process import tune
from scorekeeper.server.workers import start_workers
from scorekeeper.web.views.errors import refusal


@contextmanager
def open_server(port: int, lan: bool, say: Callable[[str], object]) -> Iterator[Server]:
    """Take the database and the port, and migrate. `run_server` then answers requests."""
    # Both come first, so that a refusal is reported before any link is printed.
    with lock_for_serving(), _take_port(port, address.phones_wanted(lan)) as listener:
        server = Server(_front(), listener)
        address.start_serving(server.port, lan, server.listen)
        migrate(say)
        yield server


def run_server(server: Server) -> None:
    """Run the jobs and answer requests, until a signal or `server.should_exit`."""
    connection.close()
    if not settings.REDIS_URL:
        start_workers()
    tune()
    try:
        server.run()
    finally:
        back_up_if_changed()
        checkpoint()


def _take_port(port: int, everywhere: bool) -> socket.socket:
    try:
        return open_port(port, everywhere)
    except (OSError, OverflowError) as error:
        raise CommandError(f"Cannot use port {port} ({error}). Try another with --port.") from error


def _front() -> Front:
    return Front(
        Handler(),
        partial(_look_up, public_etags),
        partial(_look_up, import_string(settings.TOURNAMENT_VERSIONS)),
        refusal,
        settings.MAX_BODY_BYTES,
        # SQLite takes one write at a time, and the others would sleep rather than queue for it.
        savers=1 if connection.vendor == "sqlite" else THREADS,
    )


def _look_up(query: LookUp, ids: Collection[str]) -> Versions:
    try:
        return query(ids)
    except DatabaseError:
        # Each poll then goes on to Django, which says what is wrong.
        return {}
    finally:
        close_old_connections()
