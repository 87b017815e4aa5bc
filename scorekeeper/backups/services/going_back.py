"""Restoring inside a running server, which first keeps a copy of what it is about to replace."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

from django.conf import settings
from django.db import OperationalError, connection, transaction
from django.utils import timezone

from scorekeeper import sql
from scorekeeper.backups.file_format import check_backup, made_at
from scorekeeper.backups.folder import Origin, path_for
from scorekeeper.backups.queries.preview import last_safety_copy
from scorekeeper.backups.queries.tables import backed_up_models
from scorekeeper.backups.services.automatic import cause_of
from scorekeeper.backups.services.backups import back_up, restore
from scorekeeper.backups.services.whole_tables import table_of
from scorekeeper.errors import ConflictError, InvalidError, StaleError
from scorekeeper.models import Club


def bring_in(source: Path | IO[bytes]) -> Path:
    """Put a backup from elsewhere among this computer's own, if it is sound."""
    try:
        with TemporaryDirectory(dir=settings.DATA_DIR) as folder:
            (draft := Path(folder, "draft")).touch(mode=0o600)
            file = source.open("rb") if isinstance(source, Path) else source
            with file, draft.open("wb") as copy:
                shutil.copyfileobj(file, copy)
            check_backup(draft)
            return draft.replace(path_for(Origin.BROUGHT_IN, made_at(draft)))
    except OSError as error:
        raise ConflictError(f"The file could not be copied here: {cause_of(error)}.") from error


def go_back_to(path: Path, seen_safety_copy: str) -> None:
    """All or nothing. `seen_safety_copy` is the preview's, so a second tap restores nothing."""
    try:
        tables = check_backup(path)
        with transaction.atomic():
            _hold_every_write()
            if last_safety_copy() != seen_safety_copy:
                raise StaleError("A backup has been restored since this page was opened.")
            back_up(safety_copy := path_for(Origin.SAFETY_COPY, timezone.now()))
            try:
                restore(path, tables, overwrite=True)
            except InvalidError:
                safety_copy.unlink()
                raise
    except (OSError, OperationalError) as error:
        raise ConflictError(f"Nothing was restored: {cause_of(error)}.") from error


def _hold_every_write() -> None:
    """So that no hand is saved after the safety copy, and then lost to the restore."""
    # On SQLite, beginning the transaction did that.
    if connection.vendor == "postgresql":
        # Clubs first, as every other writer takes them.
        models = sorted(backed_up_models().values(), key=lambda model: model is not Club)
        sql.run(f"LOCK TABLE {', '.join(map(table_of, models))} IN EXCLUSIVE MODE")
