from typing import Any

from django.conf import settings
from django.contrib.staticfiles.management.commands import runserver

from scorekeeper.server import address
from scorekeeper.server.migrating import migrate
from scorekeeper.server.workers import start_workers


class Command(runserver.Command):
    help = "Django's reloading server for development, with the jobs that advance brackets."
    addr: str
    port: str

    def inner_run(self, *args: Any, **options: Any) -> None:
        address.start_serving(int(self.port), lan=not address.is_loopback(f"//{self.addr}"))
        migrate(self.stdout.write)
        if not settings.REDIS_URL:
            start_workers()
        super().inner_run(*args, **options)
