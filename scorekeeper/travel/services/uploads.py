"""A club's file between being sent and being brought in. Each account has one at most."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from django.conf import settings
from django.db.models import BinaryField
from django.db.models.functions import Length

from scorekeeper.access.actors import Actor
from scorekeeper.access.rate_limits import CLUB_FILES
from scorekeeper.errors import ConflictError, InvalidError, NotSignedInError, TooManyError
from scorekeeper.travel.club_file import FOR_A_PAGE, MEGABYTE, ClubFile, read_club_file
from scorekeeper.travel.tables import travelling_tables

MAX_BYTES = 40 * MEGABYTE
TOO_LARGE = (
    f"The file is larger than {MAX_BYTES // MEGABYTE} MB. Whoever runs this server can bring it "
    "in with “scorekeeper restore”."
)
KEPT_SECONDS = 3600
WAIT_SECONDS = 3
# A generous guess at a row's share of a file, and the room that a large day's play needs.
ROW_BYTES, PACKED_ROW_BYTES = 500, 50
GROWTH = 1.25

_reading = threading.Lock()


def may_be_too_large(club_id: str) -> bool:
    """Whether a page might refuse the club's file, now or after a day's play."""
    rows = 0
    pictures: list[int] = []
    for table in travelling_tables().values():
        rows += table.of(club_id).count()
        for at in table.positions_of(BinaryField):
            pictures += table.of(club_id).values_list(Length(table.columns[at]), flat=True)
    # A picture that is used again is in the file once.
    packed = rows * PACKED_ROW_BYTES + sum(set(pictures))
    unpacked = max(rows * ROW_BYTES + sum(set(pictures)) * 4 / 3, sum(pictures))
    shares = rows / FOR_A_PAGE.rows, packed / MAX_BYTES, unpacked / FOR_A_PAGE.unpacked_bytes
    return max(shares) * GROWTH > 1


def keep_piece(actor: Actor, piece: bytes, at: int) -> None:
    """Keep the file's bytes from `at` on. One too large for a request comes in several pieces."""
    path = _path(actor)
    if at + len(piece) > MAX_BYTES:
        raise InvalidError(TOO_LARGE, "file")
    path.parent.mkdir(mode=0o700, exist_ok=True)
    with path.open("ab") as file:
        if at > file.tell():
            raise ConflictError("A part of the file did not arrive. Send it again.")
        file.truncate(at)
        file.write(piece)


@contextmanager
def reading_upload(actor: Actor) -> Iterator[ClubFile]:
    """The account's file. A process reads one at a time, since each is held in memory."""
    if not _path(actor).exists():
        raise ConflictError("The file is no longer here. Choose it again.")
    CLUB_FILES.spend(actor.maker_id)
    if not _reading.acquire(timeout=WAIT_SECONDS):
        raise TooManyError("Another file is being read. Reload this page in a minute.", 60)
    try:
        yield read_club_file(_path(actor), FOR_A_PAGE)
    finally:
        _reading.release()


def forget_upload(actor: Actor) -> None:
    _path(actor).unlink(missing_ok=True)


def forget_old_uploads() -> None:
    for path in _folder().glob("*"):
        with suppress(FileNotFoundError):
            if time.time() - path.stat().st_mtime > KEPT_SECONDS:
                path.unlink()


def _folder() -> Path:
    return Path(settings.DATA_DIR, "uploads")


def _path(actor: Actor) -> Path:
    if not actor.user:
        raise NotSignedInError("Sign in to bring in a club.")
    return _folder() / actor.user.pk
