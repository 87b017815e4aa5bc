import signal
from argparse import ArgumentParser
from contextlib import suppress
from io import StringIO
from typing import Any

import segno
from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command

from scorekeeper.access.actors import SYSTEM
from scorekeeper.computer.key import key_file
from scorekeeper.config.serving import open_server, run_server
from scorekeeper.management.storage import STORAGE_ERRORS, storage_trouble
from scorekeeper.models import Role, User
from scorekeeper.organizers.services.members import invite
from scorekeeper.server import address

SET_THE_ADDRESS = "Set SCOREKEEPER_URL to one that they can, or with Docker SCOREKEEPER_DOMAIN."


class Command(BaseCommand):
    help = "Migrate the database, then serve the site."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=int, default=address.DEFAULT_PORT)
        parser.add_argument("--lan", action="store_true", help="let the hall's phones connect")
        parser.add_argument("--demo", action="store_true", help="add a tournament in mid-play")

    def handle(self, *args: Any, port: int, lan: bool, demo: bool, **options: Any) -> None:
        try:
            with open_server(port, lan, self.stdout.write) as server:
                self._announce()
                self._offer_a_way_in(demo)
                self.stdout.write("Press Ctrl-C to stop.")
                self.stdout.flush()
                # Or `systemctl stop` would end the process before its last backup.
                signal.signal(signal.SIGTERM, signal.default_int_handler)
                with suppress(KeyboardInterrupt):
                    run_server(server)
        except STORAGE_ERRORS as error:
            raise CommandError(storage_trouble(error)) from error
        self.stdout.write("Stopped. Everything is saved.")

    def _offer_a_way_in(self, demo: bool) -> None:
        if demo:
            call_command("demo", stdout=self.stdout)
        elif not User.objects.exists():
            link = invite(SYSTEM, None, Role.OWNER)
            self.stdout.write(f"To run tournaments, make the owner's account (once): {link}")

    def _announce(self) -> None:
        url = address.public_url()
        self.stdout.write(f"Scorekeeper is at {url}")
        self.stdout.write(f"Its data folder is {settings.DATA_DIR}")
        page = f"{settings.PUBLIC_URL or address.local_url()}/computer/"
        self.stdout.write(f"Phones and backups are at {page}, whose key is in {key_file()}")
        if not address.phones_allowed():
            self.stdout.write("Only this computer can reach it. Add --lan to let phones in.")
            return
        if address.is_loopback(url):
            advice = SET_THE_ADDRESS if settings.PUBLIC_URL else "Is the Wi-Fi connected?"
            self.stdout.write(f"Warning: phones cannot reach that address. {advice}")
        # The compact code needs block characters, which not every terminal has.
        unicode = (getattr(self.stdout, "encoding", None) or "").lower() == "utf-8"
        code = StringIO()
        segno.make(url, micro=False).terminal(code, compact=unicode, border=2)
        self.stdout.write(code.getvalue())
