import socket
from argparse import ArgumentParser
from collections.abc import Collection
from contextlib import suppress
from io import StringIO
from typing import Any

import segno
import uvicorn
from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.core.wsgi import get_wsgi_application
from django.db import DatabaseError, close_old_connections, connection

from scorekeeper.access.actors import SYSTEM
from scorekeeper.games.queries.games import public_etags
from scorekeeper.models import Role, User
from scorekeeper.organizers.services.members import invite
from scorekeeper.server import address
from scorekeeper.server.front.application import Front
from scorekeeper.server.front.threads import THREADS
from scorekeeper.server.migrating import migrate
from scorekeeper.server.process import tune
from scorekeeper.server.workers import start_workers
from scorekeeper.web.views.errors import refusal_page


class Command(BaseCommand):
    help = "Migrate the database, then serve the site."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=int, default=address.DEFAULT_PORT)
        parser.add_argument("--lan", action="store_true", help="let the hall's phones connect")
        parser.add_argument("--demo", action="store_true", help="add a tournament in mid-play")

    def handle(self, *args: Any, port: int, lan: bool, demo: bool, **options: Any) -> None:
        # Bound first, so that a busy port is reported before any link is printed.
        listener = _listen("0.0.0.0" if lan else "127.0.0.1", port)
        address.start_serving(listener.getsockname()[1], lan)
        migrate(self.stdout.write)
        self._announce(lan)
        if demo:
            call_command("demo", stdout=self.stdout)
        elif not User.objects.exists():
            link = invite(SYSTEM, None, Role.OWNER)
            self.stdout.write(f"To run tournaments, make the owner's account (once): {link}")
        self.stdout.write("Press Ctrl-C to stop.")
        self.stdout.flush()
        connection.close()

        if not settings.REDIS_URL:
            start_workers()
        # SQLite takes one write at a time, and the others would sleep rather than queue for it.
        savers = 1 if connection.vendor == "sqlite" else THREADS
        config = uvicorn.Config(
            Front(
                get_wsgi_application(),
                _game_etags,
                settings.MAX_BODY_BYTES,
                savers=savers,
                refusal_page=refusal_page,
            ),
            interface="asgi3",
            lifespan="off",
            ws="none",
            log_config=None,
            # Paths can hold secret links.
            access_log=False,
            server_header=False,
            timeout_keep_alive=30,
            timeout_graceful_shutdown=5,
        )
        tune()
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])
        self.stdout.write("Stopped. Everything is saved.")

    def _announce(self, lan: bool) -> None:
        url = address.public_url()
        self.stdout.write(f"Scorekeeper is at {url}")
        self.stdout.write(f"Its data folder is {settings.DATA_DIR}")
        if not lan:
            self.stdout.write("Only this computer can reach it. Add --lan to let phones in.")
            return
        if address.is_loopback(url):
            self.stdout.write("Warning: phones cannot reach that address. Is the Wi-Fi connected?")
        # The compact code needs block characters, which not every terminal has.
        unicode = (getattr(self.stdout, "encoding", None) or "").lower() == "utf-8"
        code = StringIO()
        segno.make(url, micro=False).terminal(code, compact=unicode, border=2)
        self.stdout.write(code.getvalue())


def _game_etags(game_ids: Collection[str]) -> dict[str, str]:
    try:
        return public_etags(game_ids)
    except DatabaseError:
        # Each poll then goes on to Django, which says what is wrong.
        return {}
    finally:
        close_old_connections()


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), backlog=2048)
    except (OSError, OverflowError) as error:
        raise CommandError(f"Cannot use port {port} ({error}). Try another with --port.") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
