"""Backups that make themselves, and their copies in a second folder."""

import logging
import shutil
import socket
import threading
from pathlib import Path

from django.utils import timezone
from django.utils.text import slugify

from scorekeeper.backups.folder import Origin, backups_folder, path_for, replacing, thin
from scorekeeper.backups.queries import schedule
from scorekeeper.backups.services.backups import back_up
from scorekeeper.backups.status import read_status, update_status
from scorekeeper.errors import ConflictError
from scorekeeper.server.data_files import CHOICES

logger = logging.getLogger(__name__)

_one_at_a_time = threading.RLock()


def back_up_if_owed() -> None:
    with _one_at_a_time:
        if schedule.backup_is_owed():
            back_up_now()
        elif schedule.copy_is_owed():
            _copy_latest()


def back_up_if_changed() -> None:
    """For when the server stops, so that a night's last results are in a backup too."""
    with _one_at_a_time:
        if schedule.has_changed():
            back_up_now()


def back_up_now() -> bool:
    """Whether it worked. If not, the status says why, and so does the desk."""
    with _one_at_a_time:
        now = timezone.now()
        try:
            # Read first: a change made meanwhile is then backed up twice rather than never.
            last_event = schedule.highest_event_id()
            back_up(path := path_for(Origin.AUTOMATIC, now))
            thin(path.parent, now)
        # Whatever the cause, the desk must hear of it.
        except Exception as error:
            logger.warning("An automatic backup failed: %r", error)
            update_status(failure=cause_of(error), failed_at=now.timestamp())
            return False
        update_status(name=path.name, made_at=now.timestamp(), last_event=last_event, failure="")
        _copy_latest()
        return True


def choose_second_folder(place: Path | None) -> None:
    """Keep copies in a folder of their own inside `place`, or with None stop copying."""
    # Named for this computer, so that two which share a stick never thin each other's backups.
    name = f"Scorekeeper backups from {slugify(socket.gethostname().partition('.')[0])}"
    with _one_at_a_time:
        try:
            if place:
                (place / name).mkdir(mode=0o700, exist_ok=True)
            CHOICES.update(second_folder=str(place / name) if place else "")
        except OSError as error:
            raise ConflictError(f"That folder cannot be used: {cause_of(error)}.") from error
        update_status(copy_failure="")
        if place:
            back_up_now()


def cause_of(error: Exception) -> str:
    return (isinstance(error, OSError) and error.strerror) or str(error).partition("\n")[0]


def _copy_latest() -> None:
    """The folder is never made again here, where it might land on the disk beneath a lost stick."""
    folder, name, now = schedule.second_folder(), read_status().name, timezone.now()
    if folder is None:
        return
    try:
        with (backups_folder() / name).open("rb") as backup, replacing(folder / name) as copy:
            shutil.copyfileobj(backup, copy)
        thin(folder, now)
    except OSError as error:
        update_status(copy_failure=cause_of(error), copy_failed_at=now.timestamp())
    else:
        update_status(copy_failure="")
