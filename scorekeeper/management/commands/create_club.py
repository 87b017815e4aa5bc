from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError

from scorekeeper.access.actors import SYSTEM
from scorekeeper.clubs.services.clubs import create_club, create_token
from scorekeeper.errors import RefusedError
from scorekeeper.models import Role
from scorekeeper.organizers.services.members import invite
from scorekeeper.server.migrating import migrate


class Command(BaseCommand):
    help = "Make a club. Prints a one-time link for its owner, then an API token on the last line."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name")
        parser.add_argument("--time-zone", default="UTC", help="such as America/Chicago")

    def handle(self, *args: Any, name: str, time_zone: str, **options: Any) -> None:
        migrate(self.stdout.write)
        try:
            club = create_club(SYSTEM, name, time_zone)
        except RefusedError as error:
            raise CommandError(error.message) from error
        self.stdout.write(f"Made {club.name}. Its owner's link works once, for a week:")
        self.stdout.write(invite(SYSTEM, club, Role.OWNER))
        self.stdout.write("Its read-write API token is not shown again:")
        self.stdout.write(create_token(SYSTEM, club, "First token", can_write=True))
