import signal
import threading
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import connection

from scorekeeper.server.migrating import migrate
from scorekeeper.server.process import tune
from scorekeeper.server.workers import start_workers


class Command(BaseCommand):
    help = "Run the Celery worker and the periodic sweep, for the served set-up."
    # They would import every view, for a third more memory. `serve` runs them.
    requires_system_checks = ()

    def handle(self, *args: Any, **options: Any) -> None:
        if not settings.REDIS_URL:
            raise CommandError("REDIS_URL is not set. Without it, `serve` runs the jobs itself.")
        migrate(self.stdout.write)
        connection.close()
        stop = threading.Event()
        for name in (signal.SIGINT, signal.SIGTERM):
            signal.signal(name, lambda *_: stop.set())
        start_workers()
        tune()
        self.stdout.write("The worker is ready.")
        self.stdout.flush()
        # In steps, because Windows delivers no signal during an endless wait.
        while not stop.wait(1):
            pass
