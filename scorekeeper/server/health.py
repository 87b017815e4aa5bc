"""Whether a save would succeed."""

import secrets
import tempfile

from django.conf import settings
from django.db import DatabaseError, connection, transaction

from scorekeeper.models import StoredAnswer

NO_ANSWER = {"status": "the database is not answering"}
# Several times what a save adds to SQLite's log.
ROOM_FOR_A_SAVE = 256 * 1024
# About what a save stores.
SAVE_BYTES = 4096


def can_save() -> bool:
    """Write something and throw it away. It takes no lock, and waits for no disk."""
    try:
        if connection.vendor == "sqlite":
            _write_beside_the_database()
        else:
            _write_in_the_database()
    except (OSError, DatabaseError):
        return False
    return True


def _write_beside_the_database() -> None:
    # Not in it, where one write at a time is allowed and saves would have to wait.
    with tempfile.TemporaryFile(dir=settings.DATA_DIR) as file:
        file.write(bytes(ROOM_FOR_A_SAVE))


def _write_in_the_database() -> None:
    with transaction.atomic():
        # Random, or PostgreSQL would compress it to nothing.
        body = secrets.token_urlsafe(SAVE_BYTES)
        StoredAnswer.objects.create(key=secrets.token_hex(), body=body)
        transaction.set_rollback(True)
