"""Divisions: labels on entries, which match as names do. They change no draw and no rank."""

from collections.abc import Iterable, Sequence

from scorekeeper.names import a_to_z, folded
from tournaments.models import Entry
from tournaments.running.queries.snapshot import Snapshot
from tournaments.standings.queries.standings import StandingRow


def division_names(entries: Iterable[Entry]) -> list[str]:
    """A to Z, each in one of the spellings that it has."""
    names = {folded(entry.division): entry.division for entry in entries if entry.division}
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
