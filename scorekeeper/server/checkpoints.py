"""Copies SQLite's log into its main file, at a moment when nothing is being saved.

SQLite would do this by itself after a commit. But before 3.51.3 it can lose later saves if
another connection commits just as it begins, and most systems have an older SQLite.
"""

import logging
from contextlib import closing

from django.db import DEFAULT_DB_ALIAS, DatabaseError, connection, connections, transaction

logger = logging.getLogger(__name__)


def checkpoint() -> None:
    if connection.vendor != "sqlite":
        return
    try:
        # The transaction keeps writers out. A connection that is in one may not checkpoint.
        with (
            transaction.atomic(),
            closing(connections.create_connection(DEFAULT_DB_ALIAS)) as other,
        ):
            other.cursor().execute("PRAGMA wal_checkpoint(PASSIVE)")
    except DatabaseError as error:
        logger.warning("SQLite's log was left for the next sweep: %s", error)
