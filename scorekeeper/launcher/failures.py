"""Why the server stopped, in words for somebody who has never seen a traceback."""

import errno
import sqlite3

from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError

FULL = "This computer’s disk is full. Delete something large, then start Scorekeeper again."
NOT_ALLOWED = (
    "Scorekeeper is not allowed to save in its data folder. Start it from the account that "
    "first used it, or let it through the virus scanner."
)
DAMAGED = (
    "The file that holds your scores is damaged. Your backups are separate files. "
    "“Read me”, beside this program, says how to go back to one."
)
UNKNOWN = (
    "Something went wrong inside Scorekeeper. Start it again. If this comes back, save the log "
    "and send it to whoever gave you the program."
)
BY_ERRNO = {errno.ENOSPC: FULL, errno.EACCES: NOT_ALLOWED, errno.EROFS: NOT_ALLOWED}
BY_SQLITE_CODE = {
    sqlite3.SQLITE_FULL: FULL,
    sqlite3.SQLITE_READONLY: NOT_ALLOWED,
    sqlite3.SQLITE_CANTOPEN: NOT_ALLOWED,
    sqlite3.SQLITE_CORRUPT: DAMAGED,
    sqlite3.SQLITE_NOTADB: DAMAGED,
}


def explain(error: BaseException) -> str:
    cause: BaseException | None = error
    while cause:
        if isinstance(cause, OSError) and cause.errno in BY_ERRNO:
            return BY_ERRNO[cause.errno]
        # The low byte is the kind of error, and the rest its details.
        if words := BY_SQLITE_CODE.get(getattr(cause, "sqlite_errorcode", 0) & 0xFF):
            return words
        cause = cause.__cause__
    return str(error) if isinstance(error, CommandError | ImproperlyConfigured) else UNKNOWN
