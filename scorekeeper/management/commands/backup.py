from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from scorekeeper.backups.file_format import VERSION
from scorekeeper.backups.services.backups import back_up
from scorekeeper.errors import RefusedError
from scorekeeper.management.storage import STORAGE_ERRORS, CopyingCommand, storage_trouble
from scorekeeper.server.migrating import migrate
from scorekeeper.travel.services.leaving import back_up_club


class Command(CopyingCommand):
    help = "Copy everything, or one club, to a file. It is safe while the server is running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--club", metavar="ID", help="only this club, with no accounts")
        parser.add_argument("--away", action="store_true", help="and make that club read-only here")

    def handle(self, *args: Any, file: Path, club: str | None, away: bool, **options: Any) -> None:
        if away and club is None:
            raise CommandError("Add --club, to say which club is going away.")
        try:
            migrate(self.say)
            if club is None:
                self.copy_everything(file)
            else:
                self.copy_club(file, club, away)
        except RefusedError as error:
            raise CommandError(error.message) from error
        except STORAGE_ERRORS as error:
            raise CommandError(f"{storage_trouble(error)} No backup was made.") from error
        except OSError as error:
            message = f"Cannot write {file}: {error.strerror}. No backup was made."
            raise CommandError(message) from error

    def copy_club(self, file: Path, club_id: str, away: bool) -> None:
        self.say(f"Saved the club’s {back_up_club(file, club_id, away):,} rows to {file}.")
        if away:
            self.say("It is read-only here until its file is restored, or its owner takes it back.")

    def copy_everything(self, file: Path) -> None:
        rows = sum(table.rows for table in back_up(file, self.progress))
        self.say(f"Saved {rows:,} rows to {file}, in backup format version {VERSION}.")
        if not rows:
            self.stderr.write("The database is empty. Check SCOREKEEPER_DATA_DIR and DATABASE_URL.")
