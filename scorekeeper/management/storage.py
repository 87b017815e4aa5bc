"""Saying plainly that a command could not use the database, most often for want of disk space."""

import sqlite3

from django.db import DatabaseError

# The copy that is made before an upgrade uses SQLite's driver directly.
STORAGE_ERRORS = (DatabaseError, sqlite3.OperationalError)


def storage_trouble(error: Exception) -> str:
    cause = str(error).partition("\n")[0]
    return (
        f"The database could not be used ({cause}). If its disk is full, make room and try again."
    )
