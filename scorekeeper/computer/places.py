"""This computer's drives and folders, so that one can be chosen without typing its path."""

import os
import sys
from pathlib import Path
from string import ascii_uppercase
from typing import NamedTuple

from scorekeeper.backups.folder import SUFFIX
from scorekeeper.errors import InvalidError

# Where macOS and Linux put a USB stick.
MOUNTS = ("Volumes/*", "media/*", "media/*/*", "run/media/*/*", "mnt/*")
MOST_LISTED = 300


class Listing(NamedTuple):
    folder: Path
    folders: list[Path]
    backups: list[Path]
    is_cut_short: bool


def drives() -> list[Path]:
    """All but the system's own."""
    if sys.platform == "win32":
        found = [Path(f"{letter}:/") for letter in ascii_uppercase]
        found = [each for each in found if each.drive != Path.home().drive]
    else:
        found = sorted(each for pattern in MOUNTS for each in Path("/").glob(pattern))
    return [each for each in found if os.path.ismount(each) and os.access(each, os.R_OK)]


def whole_path(typed: str) -> Path:
    # Windows puts quotes round a path that it copies.
    path = Path(typed.strip().strip('"'))
    if "\0" in typed or not path.is_absolute():
        raise InvalidError(f"Give the whole path, such as {Path.home()}.")
    return path


def list_folder(folder: Path) -> Listing:
    """Folders from A to Z, and backups with the latest name first. Hidden ones are left out."""
    try:
        with os.scandir(folder) as entries:
            shown = [each for each in entries if not each.name.startswith((".", "$"))]
            shown.sort(key=lambda each: each.name.casefold())
            folders = [Path(each) for each in shown if each.is_dir()]
            files = [Path(each) for each in shown if each.name.endswith(SUFFIX) and each.is_file()]
    except OSError as error:
        raise InvalidError(f"{folder} cannot be opened: {error.strerror}.") from error
    is_cut_short = max(len(folders), len(files)) > MOST_LISTED
    return Listing(folder, folders[:MOST_LISTED], files[::-1][:MOST_LISTED], is_cut_short)
