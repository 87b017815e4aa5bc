"""What commands say of the database: how far a copy has got, or that it could not be used."""

import sqlite3

from django.core.management import BaseCommand
from django.db import DatabaseError

# The copy that is made before an upgrade uses SQLite's driver directly.
STORAGE_ERRORS = (DatabaseError, sqlite3.OperationalError)


def storage_trouble(error: Exception) -> str:
    cause = str(error).partition("\n")[0]
    return (
        f"The database could not be used ({cause}). If its disk is full, make room and try again."
    )


class CopyingCommand(BaseCommand):
    """One that copies every row, and says so as it goes."""

    tenths = 0

    def say(self, line: str) -> None:
        self.stdout.write(line)
        self.stdout.flush()

    def progress(self, done: int, total: int) -> None:
        """A line for each tenth of the way, which suits a log as well as a terminal."""
        if (tenths := 10 * done // total) > self.tenths:
            self.tenths = tenths
            self.say(f"{100 * done // total:3}%  {done:,} of {total:,} rows")
