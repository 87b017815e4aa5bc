from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from scorekeeper.access.actors import SYSTEM
from scorekeeper.backups.file_format import check_backup
from scorekeeper.backups.services.backups import restore
from scorekeeper.errors import ConflictError, RefusedError
from scorekeeper.management.storage import STORAGE_ERRORS, CopyingCommand, storage_trouble
from scorekeeper.models import Club, Role
from scorekeeper.organizers.services.members import invite
from scorekeeper.server.lock import lock_for_restoring
from scorekeeper.server.migrating import migrate
from scorekeeper.travel.club_file import NO_LIMITS, is_club_file, read_club_file
from scorekeeper.travel.queries.summary import losses_in_words
from scorekeeper.travel.services.arriving import bring_in, preview_arrival


class Command(CopyingCommand):
    help = "Bring in one club, or everything from a backup. For everything, stop the server first."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--force", action="store_true", help="replace what is stored now")

    def handle(self, *args: Any, file: Path, force: bool, **options: Any) -> None:
        try:
            if is_club_file(file):
                self.restore_club(file, force)
            else:
                self.restore_everything(file, force)
        except RefusedError as error:
            raise CommandError(f"{error.message} Nothing was changed.") from error
        except STORAGE_ERRORS as error:
            raise CommandError(f"{storage_trouble(error)} Nothing was changed.") from error
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}.") from error

    def restore_everything(self, file: Path, force: bool) -> None:
        with lock_for_restoring():
            self.say(f"Checking {file}")
            tables = check_backup(file)
            migrate(self.say)
            restore(file, tables, force, self.progress)
        self.say(f"Restored {sum(table.rows for table in tables):,} rows.")

    def restore_club(self, file: Path, force: bool) -> None:
        self.say(f"Checking {file}")
        contents = read_club_file(file, NO_LIMITS)
        migrate(self.say)
        if not force and Club.objects.filter(pk=contents.club.pk).exists():
            losses = losses_in_words(preview_arrival(SYSTEM, contents), "would be")
            raise ConflictError(f"That club is here already. {losses}Add --force to replace it.")
        club = (arrival := bring_in(SYSTEM, contents)).file.club
        self.say(f"{losses_in_words(arrival, 'were')}Restored {club.name}.")
        if not club.memberships.filter(role=Role.OWNER).exists():
            self.say("Its owner's link works once, for a week:")
            self.say(invite(SYSTEM, club, Role.OWNER))
