from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from scorekeeper.backups.file_format import VERSION
from scorekeeper.backups.services.backups import back_up
from scorekeeper.errors import RefusedError
from scorekeeper.management.storage import STORAGE_ERRORS, CopyingCommand, storage_trouble
from scorekeeper.server.migrating import migrate


class Command(CopyingCommand):
    help = "Copy everything to one file. It is safe while the server is running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            migrate(self.say)
            tables = back_up(file, self.progress)
        except RefusedError as error:
            raise CommandError(error.message) from error
        except STORAGE_ERRORS as error:
            raise CommandError(f"{storage_trouble(error)} No backup was made.") from error
        except OSError as error:
            message = f"Cannot write {file}: {error.strerror}. No backup was made."
            raise CommandError(message) from error
        rows = sum(table.rows for table in tables)
        self.say(f"Saved {rows:,} rows to {file}, in backup format version {VERSION}.")
        if not rows:
            self.stderr.write("The database is empty. Check SCOREKEEPER_DATA_DIR and DATABASE_URL.")
