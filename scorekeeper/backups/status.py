"""How the automatic backups are going. It is not in the database, which a restore would rewind."""

from contextlib import suppress
from typing import Any, NamedTuple

from scorekeeper.server.data_files import DataFile

_FILE = DataFile("backup-status.json")
# A full disk is the likeliest failure to report, and leaves no room to report it in.
_unsaved: dict[str, Any] = {}


class Status(NamedTuple):
    # The latest backup: its file's name, when it was made, and the last event that it holds.
    name: str = ""
    made_at: float = 0
    last_event: int = 0
    # Why the latest try failed, and when: at a backup, and at its copy in the second folder.
    failure: str = ""
    failed_at: float = 0
    copy_failure: str = ""
    copy_failed_at: float = 0


def read_status() -> Status:
    return Status(**_FILE.read() | _unsaved)


def update_status(**values: object) -> None:
    _unsaved.update(values)
    with suppress(OSError):
        _FILE.update(**_unsaved)
        _unsaved.clear()
