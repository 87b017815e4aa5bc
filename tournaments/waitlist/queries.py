"""A tournament's places. They are counted in halves, because a single takes half of one."""

from functools import cached_property
from math import inf

from django.db.models import Count, Q

from tournaments.models import Entry
from tournaments.running.queries.snapshot import Snapshot, takes_individuals

WHOLE = 2


class Places:
    def __init__(self, snapshot: Snapshot) -> None:
        self.tournament = snapshot.tournament
        self.cap = snapshot.tournament.sign_up_cap
        self.individuals = takes_individuals(snapshot.tournament, snapshot.stages[0])
        staying = (entry for entry in snapshot.entries.values() if not entry.withdrawn)
        in_order = sorted(staying, key=lambda entry: entry.created_at)
        self.placed = [entry for entry in in_order if not entry.waiting]
        self.waiting = [entry for entry in in_order if entry.waiting]

    def halves_for(self, players: int) -> int:
        """What an entry that names so many players takes. One that names none is a whole team."""
        return 1 if players == 1 and not self.individuals else WHOLE

    def halves_of(self, entry: Entry) -> int:
        return self.halves_for(len(entry.players))

    def is_single(self, entry: Entry) -> bool:
        return self.halves_of(entry) < WHOLE

    @cached_property
    def kept(self) -> int:
        """Whole places that are promised to qualifiers, and that nobody holds yet."""
        if not (self.cap and self.tournament.has_qualifiers):
            return 0
        staying = Q(qualifications__entry__withdrawn=False)
        filled = Count("qualifications__finisher", distinct=True, filter=staying)
        promises = self.tournament.qualifiers.exclude(event=None, season=None)
        return sum(max(0, each.top - each.filled) for each in promises.annotate(filled=filled))

    @cached_property
    def halves_left(self) -> float:
        """Infinite with no cap. The desk can enter more than the cap, which leaves none."""
        taken = sum(map(self.halves_of, self.placed))
        return max(0, (self.cap - self.kept) * WHOLE - taken) if self.cap else inf

    @property
    def left(self) -> int | None:
        """Whole places, or None with no cap."""
        return int(self.halves_left // WHOLE) if self.cap else None

    @property
    def room_for_a_single_only(self) -> bool:
        return self.halves_left == 1

    def next_up(self) -> list[Entry]:
        """Those waiting who now fit, in order. A half that no team can use goes to a single."""
        fitting, left = [], self.halves_left
        for entry in self.waiting:
            if (halves := self.halves_of(entry)) <= left:
                fitting.append(entry)
                left -= halves
        return fitting

    def position(self, entry_id: str) -> int | None:
        """On the waitlist, from 1."""
        return next((at for at, e in enumerate(self.waiting, start=1) if e.pk == entry_id), None)
