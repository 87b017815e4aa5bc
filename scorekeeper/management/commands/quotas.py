from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError

from scorekeeper.access.actors import SYSTEM
from scorekeeper.clubs.services.clubs import set_quotas
from scorekeeper.models import Club
from scorekeeper.quotas import usage_of
from scorekeeper.server.migrating import migrate


class Command(BaseCommand):
    help = "List the clubs that have quotas, show what one has used, or lift its quotas."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("club", nargs="?", help="its id, which follows /c/ in its address")
        change = parser.add_mutually_exclusive_group()
        change.add_argument("--lift", dest="wanted", action="store_false", default=None)
        change.add_argument("--impose", dest="wanted", action="store_true", default=None)

    def handle(self, *args: Any, club: str | None, wanted: bool | None, **options: Any) -> None:
        migrate(self.stdout.write)
        if club is None and wanted is None:
            limited = Club.objects.filter(has_quotas=True).order_by("created_at")
            lines = [f"{each.pk}  {each.name}" for each in limited]
            self.stdout.write("\n".join(lines) or "No club has quotas.")
            return
        if (found := Club.objects.filter(pk=club or "").first()) is None:
            raise CommandError("Give a club’s id. It follows /c/ in the club’s address.")
        if wanted is not None:
            set_quotas(SYSTEM, found, wanted)
        lines = [f"{each.used:,} of {each.most:,} {each.what}" for each in usage_of(found)]
        self.stdout.write("\n".join(lines) or f"{found.name} has no quotas.")
