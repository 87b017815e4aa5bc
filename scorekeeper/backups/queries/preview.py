"""What going back to a backup would bring, and what it would lose."""

from datetime import datetime
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from scorekeeper.backups.file_format import check_backup, made_at, read_rows
from scorekeeper.backups.folder import Origin, backups_folder, backups_in
from scorekeeper.backups.queries.tables import backed_up_models, check_known
from scorekeeper.models import Event

COUNTED = {
    "scorekeeper.club": "Clubs",
    "tournaments.tournament": "Tournaments",
    "scorekeeper.game": "Games",
    "scorekeeper.hand": "Hands",
    "scorekeeper.user": "Organizers",
}
NAMED = ("scorekeeper.club", "tournaments.tournament")


class Count(NamedTuple):
    what: str
    in_backup: int
    now: int


class Preview(NamedTuple):
    made_at: datetime
    counts: list[Count]
    # The names of clubs and tournaments that are only in the backup, and only here.
    gained: list[str]
    lost: list[str]
    changes_since: int
    last_safety_copy: str


def preview_restore(path: Path) -> Preview:
    """Refuses a file that a restore would refuse at sight."""
    tables, models = check_backup(path), backed_up_models()
    check_known(tables)
    sizes = {table.name: table.rows for table in tables}
    counts = [
        Count(what, sizes.get(name, 0), models[name]._base_manager.count())
        for name, what in COUNTED.items()
    ]
    rows, then = read_rows(path), {}
    for table in tables:
        for row in islice(rows, table.rows):
            if table.name in NAMED:
                values = dict(zip(table.columns, row, strict=True))
                then[str(values.get("id"))] = str(values.get("name"))
    now = dict(
        pair for name in NAMED for pair in models[name]._base_manager.values_list("id", "name")
    )
    return Preview(
        made := made_at(path),
        counts,
        gained=[name for id, name in then.items() if id not in now],
        lost=[name for id, name in now.items() if id not in then],
        changes_since=Event.objects.filter(created_at__gt=made).count(),
        last_safety_copy=last_safety_copy(),
    )


def last_safety_copy() -> str:
    """Its name, which changes with each restore from the page."""
    copies = (each for each in backups_in(backups_folder()) if each.origin is Origin.SAFETY_COPY)
    return next((each.path.name for each in copies), "")
