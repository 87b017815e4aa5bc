"""How a club's file differs from what is stored: what bringing it in would add, and lose."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cached_property
from operator import itemgetter
from typing import Any, NamedTuple

from django.db.models import Model

from scorekeeper.ids import digest
from scorekeeper.models import Club, Event
from scorekeeper.travel.club_file import ClubFile
from scorekeeper.travel.tables import ClubTable, Row, travelling_tables

# Events about what stays on a server. A file that lacks them undoes nothing, so they are kept.
LOCAL_KINDS = ("member.", "invitation.", "token.", "webhook.", "travel.", "quotas.")
MOST_LISTED = 40

EVENTS = travelling_tables()[Event]
_kind = itemgetter(EVENTS.columns.index("kind"))
_subject = itemgetter(EVENTS.columns.index("subject"))
_parent = itemgetter(EVENTS.columns.index("parent"))
# What tells an event on every server. Anonymising and merging players change the rest.
_identity = itemgetter(*map(EVENTS.columns.index, ("created_at", "kind")))


class Difference(NamedTuple):
    """A row that has changed is both removed and added."""

    # By key.
    removed: dict[Any, Row]
    added: list[Row]
    # The highest numbered key of those that both have.
    last_shared: int = 0


@dataclass(frozen=True)
class Arrival:
    file: ClubFile
    # The club as it is stored. None if it is new here.
    stored: Club | None
    differences: dict[type[Model], Difference]
    # By id, events whose words have changed. They keep the id, so the feed does not repeat them.
    reworded: dict[int, Row]

    @cached_property
    def lost(self) -> list[int]:
        """The ids of changes that the file lacks, but for those of a tournament that it deleted."""
        events, deleted = self.differences[Event], self.subjects_of("tournament.deleted")
        return [
            key
            for key, row in events.removed.items()
            if key > events.last_shared or _parent(row) not in deleted
        ]

    def subjects_of(self, kind: str) -> set[str]:
        """Of the events of that kind that are new here."""
        return {_subject(row) for row in self.differences[Event].added if _kind(row) == kind}

    @property
    def latest_lost(self) -> list[Event]:
        removed = self.differences[Event].removed
        return [EVENTS.build(removed[key]) for key in self.lost[: -MOST_LISTED - 1 : -1]]

    @property
    def lost_earlier(self) -> int:
        return max(0, len(self.lost) - MOST_LISTED)

    @property
    def gained(self) -> int:
        return sum(not _kind(row).startswith(LOCAL_KINDS) for row in self.differences[Event].added)

    @property
    def fingerprint(self) -> str:
        """Of all that its owner was warned of."""
        return digest(f"{self.file.club.pk} {self.file.made_at} {self.lost[-1:]}")

    @cached_property
    def touched(self) -> set[str]:
        """The id of each row that changes, and of each that such a row points to."""
        ids: set[str] = set()
        for model, difference in self.differences.items():
            for at, field in enumerate(travelling_tables()[model].fields):
                if field.primary_key or field.is_relation:
                    ids.update(row[at] for row in (*difference.removed.values(), *difference.added))
        return ids

    def added(self, model: type[Model]) -> list[Any]:
        """New and changed rows, as unsaved objects."""
        return list(map(travelling_tables()[model].build, self.differences[model].added))

    def gone(self, model: type[Model]) -> dict[Any, Row]:
        """By id, the rows that are stored and are not in the file at all."""
        kept = set(self.file.column(model, model._meta.pk.attname))
        return {key: row for key, row in self.differences[model].removed.items() if key not in kept}


def compare(file: ClubFile, stored: Club | None) -> Arrival:
    differences = {
        model: _difference(table, file.club.pk, file.rows[model])
        for model, table in travelling_tables().items()
    }
    differences[Event], reworded = _pair_events(differences[Event])
    return Arrival(file, stored, differences, reworded)


def _difference(table: ClubTable, club_id: str, wanted: list[Row]) -> Difference:
    unmatched, removed, last_shared = Counter(wanted), {}, 0
    for key, row in table.stored(club_id):
        if unmatched[row]:
            unmatched[row] -= 1
            last_shared = key if isinstance(key, int) else 0
        else:
            removed[key] = row
    added = []
    for row in reversed(wanted):
        if unmatched[row]:
            unmatched[row] -= 1
            added.append(row)
    return Difference(removed, added[::-1], last_shared)


def _pair_events(events: Difference) -> tuple[Difference, dict[int, Row]]:
    """Take out those that were only reworded, and those that stay."""
    keys = defaultdict(list)
    for key, row in reversed(events.removed.items()):
        keys[_identity(row)].append(key)
    reworded, added = {}, []
    for row in events.added:
        if same := keys.get(_identity(row)):
            reworded[same.pop()] = row
        else:
            added.append(row)
    removed = {
        key: row
        for key, row in events.removed.items()
        if key not in reworded and not _kind(row).startswith(LOCAL_KINDS)
    }
    return Difference(removed, added, max([events.last_shared, *reworded])), reworded
