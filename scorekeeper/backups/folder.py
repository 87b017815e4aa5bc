"""A folder of backups: what its files are called, and which are kept as they age."""

import os
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from enum import Enum
from pathlib import Path
from typing import IO, NamedTuple

from django.conf import settings

from scorekeeper.errors import or_not_found

SUFFIX = ".backup"
STAMP = "%Y-%m-%d-%H%M%S"
# Up to each age, the last backup is kept from each period that the pattern tells apart.
THINNING = (
    (timedelta(hours=6), STAMP),
    (timedelta(days=2), "%Y-%m-%d %H"),
    (timedelta(days=31), "%Y-%m-%d"),
    (timedelta.max, "%Y-%m"),
)


class Origin(Enum):
    """How a backup came to be here. The value begins its file's name."""

    AUTOMATIC = "scorekeeper"
    SAFETY_COPY = "before-restore"
    BROUGHT_IN = "brought-in"


class BackupFile(NamedTuple):
    at: datetime
    path: Path
    origin: Origin
    size: int


def backups_folder() -> Path:
    return Path(settings.DATA_DIR, "backups")


def path_for(origin: Origin, at: datetime) -> Path:
    """A name in the backups folder that no file has yet."""
    backups_folder().mkdir(mode=0o700, exist_ok=True)
    while (path := backups_folder() / _name(origin, at)).exists():
        at += timedelta(seconds=1)
    return path


def backups_in(folder: Path) -> list[BackupFile]:
    """The newest first."""
    found = []
    for path in folder.glob(f"[!.]*{SUFFIX}"):
        # It may be thinned meanwhile.
        with suppress(FileNotFoundError):
            found.append(_describe(path))
    return sorted(found, key=lambda each: each.at, reverse=True)


def find_backup(name: str) -> BackupFile:
    by_name = {each.path.name: each for each in backups_in(backups_folder())}
    return or_not_found(by_name.get(name), "That backup is no longer here.")


def thin(folder: Path, now: datetime) -> None:
    """Delete the automatic backups that have had their day, and drafts that a crash left."""
    automatic = [each for each in backups_in(folder) if each.origin is Origin.AUTOMATIC]
    kept = worth_keeping((each.at for each in automatic), now)
    for each in automatic:
        if each.at not in kept:
            each.path.unlink(missing_ok=True)
    for draft in folder.glob(f".*{SUFFIX}.*"):
        if now - _modified(draft) > timedelta(days=1):
            draft.unlink(missing_ok=True)


def worth_keeping(times: Iterable[datetime], now: datetime) -> set[datetime]:
    def period(at: datetime) -> str:
        return next(at.strftime(pattern) for age, pattern in THINNING if now - at <= age)

    return set({period(at): at for at in sorted(times)}.values())


@contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    """A file that takes the name `path` only once it is whole, and safely on disk."""
    # Made readable by its owner only: it holds contact details and scoring keys.
    descriptor, draft = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    try:
        with os.fdopen(descriptor, "wb") as file:
            yield file
            file.flush()
            os.fsync(descriptor)
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)


def _name(origin: Origin, at: datetime) -> str:
    return f"{origin.value}-{at.astimezone(UTC):{STAMP}}{SUFFIX}"


def _describe(path: Path) -> BackupFile:
    size = path.stat().st_size
    for origin in Origin:
        with suppress(ValueError):
            at = datetime.strptime(path.stem, f"{origin.value}-{STAMP}").replace(tzinfo=UTC)
            return BackupFile(at, path, origin, size)
    return BackupFile(_modified(path), path, Origin.BROUGHT_IN, size)


def _modified(path: Path) -> datetime:
    return datetime.fromtimestamp(path.stat().st_mtime, UTC)
