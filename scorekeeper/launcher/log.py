"""The log that a volunteer can send: whatever `serve` would have written to a terminal."""

import faulthandler
import platform
import sqlite3
import sys
import time
from contextlib import suppress
from pathlib import Path

from scorekeeper.config.environment import data_dir

# Small enough for an e-mail. A longer log is begun afresh at the next start.
MAX_BYTES = 2_000_000


def start_log() -> Path:
    """Send standard output and standard error to the log, and return its path."""
    path = data_dir() / "log.txt"
    path.touch(mode=0o600)
    mode = "w" if path.stat().st_size > MAX_BYTES else "a"
    sys.stdout = sys.stderr = path.open(mode, buffering=1, encoding="utf-8", errors="replace")
    faulthandler.enable()
    # A full disk must not keep the standings from being served.
    with suppress(OSError):
        print(
            f"{time.strftime('%Y-%m-%d %H:%M:%S %z')} Started on {platform.platform()},",
            f"with Python {platform.python_version()} and SQLite {sqlite3.sqlite_version}",
        )
    return path
