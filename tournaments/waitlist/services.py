"""Moving entries up from the waitlist."""

from collections.abc import Iterable, Sequence

from scorekeeper.access.actors import SYSTEM, Actor
from scorekeeper.errors import ConflictError
from scorekeeper.writing import record, recording_together
from tournaments.models import Entry, Qualifier, Tournament
from tournaments.running.queries.snapshot import find_entry, read_snapshot
from tournaments.running.services.advancing import directing
from tournaments.waitlist.queries import Places


def fill_places(tournament: Tournament) -> None:
    """Move up whoever now fits. Call it under the club's lock, after whatever may free a place."""
    if tournament.is_draft and tournament.entries.filter(waiting=True).exists():
        _move_up(SYSTEM, tournament, Places(read_snapshot(tournament)).next_up())


def release_places(qualifiers: Iterable[Qualifier]) -> None:
    """Give out what was kept for qualifiers whose source has just been deleted."""
    for tournament in Tournament.objects.filter(pk__in=[each.tournament_id for each in qualifiers]):
        fill_places(tournament)


def give_place(actor: Actor, tournament_id: str, entry_id: str) -> Entry:
    """Move one entry up out of turn, even past the cap."""
    with directing(actor, tournament_id) as tournament:
        if not tournament.is_draft:
            raise ConflictError("The tournament has started. Check the entry in late instead.")
        if (entry := find_entry(tournament, entry_id)).waiting:
            _move_up(actor, tournament, [entry])
        return find_entry(tournament, entry_id)


def _move_up(actor: Actor, tournament: Tournament, entries: Sequence[Entry]) -> None:
    moved = tournament.entries.filter(pk__in=[entry.pk for entry in entries])
    moved.update(waiting=False, checked_in=not tournament.check_in)
    with recording_together():
        for entry in entries:
            record(actor, tournament, "entry.moved_up", entry.name, subject=entry.pk)
