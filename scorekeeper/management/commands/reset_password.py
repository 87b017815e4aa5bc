from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError

from scorekeeper.models import User
from scorekeeper.organizers.services.members import password_link
from scorekeeper.server.migrating import migrate


class Command(BaseCommand):
    help = "Print a one-time link with which an account's owner can choose a new password."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("email")

    def handle(self, *args: Any, email: str, **options: Any) -> None:
        migrate(self.stdout.write)
        user = User.objects.filter(email=email.lower()).first()
        if user is None:
            raise CommandError(f"No account has the address {email}.")
        self.stdout.write(password_link(user))
