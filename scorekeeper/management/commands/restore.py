from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from scorekeeper.backups.file_format import check_backup
from scorekeeper.backups.services.backups import restore
from scorekeeper.errors import RefusedError
from scorekeeper.management.storage import STORAGE_ERRORS, CopyingCommand, storage_trouble
from scorekeeper.server.lock import lock_for_restoring
from scorekeeper.server.migrating import migrate


class Command(CopyingCommand):
    help = "Bring everything back from a backup, on SQLite or PostgreSQL. Stop the server first."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--force", action="store_true", help="replace all that is stored now")

    def handle(self, *args: Any, file: Path, force: bool, **options: Any) -> None:
        try:
            with lock_for_restoring():
                self.say(f"Checking {file}")
                tables = check_backup(file)
                migrate(self.say)
                restore(file, tables, force, self.progress)
        except RefusedError as error:
            raise CommandError(f"{error.message} Nothing was changed.") from error
        except STORAGE_ERRORS as error:
            raise CommandError(f"{storage_trouble(error)} Nothing was changed.") from error
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}.") from error
        self.say(f"Restored {sum(table.rows for table in tables):,} rows.")
