"""What the operator sets, and what is generated when they set nothing."""

import hashlib
import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import dj_database_url
import platformdirs
from django.core.exceptions import ImproperlyConfigured

SQLITE_PRAGMAS = (
    "journal_mode=WAL",
    "synchronous=FULL",
    # Otherwise macOS leaves a save in the drive's own cache.
    "fullfsync=ON",
    # See `scorekeeper.server.checkpoints`.
    "wal_autocheckpoint=0",
    # In kB, for each thread. Any other thread's write empties it, and the system keeps the file.
    "cache_size=-512",
)


def switch(name: str) -> bool:
    return os.environ.get(name, "").lower() in ("1", "true", "yes", "on")


def data_dir() -> Path:
    given = os.environ.get("SCOREKEEPER_DATA_DIR")
    folder = Path(given).expanduser() if given else platformdirs.user_data_path("scorekeeper")
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(
            f"SCOREKEEPER_DATA_DIR: cannot use {folder} ({error.strerror})."
        ) from error
    return folder.resolve()


def secret_key(folder: Path) -> str:
    return os.environ.get("SCOREKEEPER_SECRET_KEY") or kept_secret(folder / "secret-key")


def kept_secret(path: Path) -> str:
    """The secret in that file, which is made if it is missing."""
    if not path.exists():
        with tempfile.TemporaryDirectory(dir=path.parent) as folder:
            draft = Path(folder, "key")
            draft.touch(mode=0o600)
            draft.write_text(secrets.token_urlsafe(48))
            # A link never replaces a file, so processes that start together agree on one key.
            try:
                with suppress(FileExistsError):
                    path.hardlink_to(draft)
            except OSError:  # A memory stick's file system has no links.
                draft.replace(path)
    return path.read_text().strip()


def public_url() -> str:
    url = os.environ.get("SCOREKEEPER_URL", "").rstrip("/")
    parts = urlsplit(url)
    if url and (parts.scheme not in ("http", "https") or not parts.hostname or parts.path):
        raise ImproperlyConfigured(
            f"SCOREKEEPER_URL must look like https://scores.example.org, not {url!r}."
        )
    return url


def database(folder: Path) -> dict[str, Any]:
    if url := os.environ.get("DATABASE_URL"):
        if urlsplit(url).scheme not in ("postgres", "postgresql"):
            raise ImproperlyConfigured("DATABASE_URL must start with postgres://.")
        config: dict[str, Any] = dict(dj_database_url.parse(url, conn_health_checks=True))
        # The pool doubles its wait between tries, so it would sleep on long after an outage.
        # Once it has given up, the next request tries again at once.
        pool = {"min_size": 1, "max_size": 20, "timeout": 5, "reconnect_timeout": 3}
        # By this name, `restore` tells other processes' connections from its own.
        ours = {"connect_timeout": 5, "application_name": f"scorekeeper-{secrets.token_hex(4)}"}
        config["OPTIONS"] = {**ours, **config.get("OPTIONS", {}), "pool": pool}
        return config
    path = folder / "scorekeeper.sqlite3"
    _keep_private(path)
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": path,
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # A transaction that reads and then writes fails at once unless it locks up front.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": ";".join(f"PRAGMA {each}" for each in SQLITE_PRAGMAS),
        },
    }


def _keep_private(path: Path) -> None:
    """Let only its owner read the SQLite file, its -wal and -shm, and copies from upgrades."""
    # A memory stick keeps no permissions. If the folder cannot be written, SQLite will say so.
    with suppress(OSError):
        # Before SQLite can make it for all to read. New -wal and -shm files take its mode.
        path.touch(mode=0o600, exist_ok=False)
    for each in path.parent.glob(f"{path.stem}*{path.suffix}*"):
        with suppress(OSError):
            each.chmod(0o600)


def fingerprint(*folders: Path) -> str:
    """Changes whenever a file under `folders` does."""
    digest = hashlib.sha256()
    for path in sorted(path for folder in folders for path in folder.rglob("*") if path.is_file()):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:10]
