"""Divisions: labels on entries, which match as names do. They change no draw and no rank."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from scorekeeper.names import a_to_z, folded
from tournaments.models import Entry
from tournaments.running.queries.snapshot import Snapshot
from tournaments.standings.queries.standings import StandingRow


def division_names(
    entries: Iterable[Entry] = (), prizes: Iterable[Mapping[str, Any]] = ()
) -> list[str]:
    """Those that entries are in or prizes are for: A to Z, each in one of its spellings."""
    labels = [each.division for each in entries] + [each.get("division", "") for each in prizes]
    names = {folded(label): label for label in labels if label}
    return sorted(names.values(), key=a_to_z)


def is_in(entry: Entry, division: str) -> bool:
    return folded(entry.division) == folded(division)


def in_division(
    snapshot: Snapshot, rows: Sequence[StandingRow], division: str
) -> Sequence[StandingRow]:
    """All of them, if `division` is empty. A team formed at a cut is in each of its players'."""
    if not division:
        return rows
    members = {id for id, entry in snapshot.entries.items() if is_in(entry, division)}
    return [row for row in rows if not members.isdisjoint(row.record.entrant)]
