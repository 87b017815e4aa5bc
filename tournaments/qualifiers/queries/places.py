"""A qualifier's places: who holds them, how many are open, and what has changed since."""

from collections.abc import Iterator
from datetime import datetime
from functools import cached_property

from django.contrib.humanize.templatetags.humanize import ordinal
from django.db.models import Prefetch, QuerySet
from django.utils import timezone

from scorekeeper.wording import bidi_safe, counted
from tournaments.models import Qualification, Qualifier, Season, Tournament
from tournaments.qualifiers.queries.finishers import finishers_of, has_places
from tournaments.qualifiers.wording import who_earns_a_place
from tournaments.running.queries.origins import source_of
from tournaments.running.queries.snapshot import read_snapshot, takes_individuals
from tournaments.waitlist.queries import WHOLE, Places


class EarnedPlaces:
    """The places that one qualifier gives."""

    def __init__(self, qualifier: Qualifier, for_club: bool = True) -> None:
        self.qualifier, self.source = qualifier, source_of(qualifier, for_club)
        self.promise = who_earns_a_place(qualifier.top, qualifier.skip)
        self.earned = list(qualifier.qualifications.all())
        # An entry that withdraws leaves its place to the next.
        self.held = [each for each in self.earned if not each.entry.withdrawn]
        self.filled = len({each.finisher for each in self.held})

    @property
    def open(self) -> int:
        return max(0, self.qualifier.top - self.filled) if self.qualifier.source else 0

    @cached_property
    def ready(self) -> bool:
        """Whether the source's standings can be taken from."""
        return self.qualifier.source is not None and has_places(self.qualifier.source)

    @property
    def can_be_filled(self) -> bool:
        return bool(self.open) and not self.qualifier.tournament.finished_at and self.ready

    @cached_property
    def warnings(self) -> list[str]:
        """What later results have changed. Nobody loses a place but by the director's hand."""
        if not (self.held and self.qualifier.source):
            return []
        if not self.ready:
            return [f"{bidi_safe(self.source.name)} is unfinished again, so its places may change."]
        return list(dict.fromkeys(self._fallen(self.qualifier.source)))

    def _fallen(self, source: Tournament | Season) -> Iterator[str]:
        finishers = finishers_of(source, takes_individuals(self.qualifier.tournament))
        below = finishers[self.qualifier.skip + self.qualifier.top :]
        now = {finisher.id: finisher.place for finisher in below}
        for each in self.held:
            if now.get(each.finisher, 0) > each.place:
                yield (
                    f"{bidi_safe(each.entry.name)} qualified as {ordinal(each.place)} in "
                    f"{bidi_safe(source.name)}, and is now {ordinal(now[each.finisher])} there."
                )


def places_in(tournament: Tournament, for_club: bool = True) -> list[EarnedPlaces]:
    """One for each of the tournament's qualifiers."""
    return _read(tournament.qualifiers.all(), for_club) if tournament.has_qualifiers else []


def places_from(source: Tournament | Season, for_club: bool) -> list[EarnedPlaces]:
    """One for each tournament that the source leads to."""
    if not (qualifiers := source.leads_to.all()).exists():
        return []
    return _read(qualifiers if for_club else qualifiers.filter(tournament__private=False), for_club)


def _read(qualifiers: QuerySet[Qualifier], for_club: bool) -> list[EarnedPlaces]:
    earned = Prefetch("qualifications", Qualification.objects.select_related("entry"))
    qualifiers = qualifiers.select_related("tournament", "event", "season").prefetch_related(earned)
    return [EarnedPlaces(qualifier, for_club) for qualifier in qualifiers]


def past_the_cap(places: Places) -> list[str]:
    """A warning, if the entries that have a place outnumber the places."""
    if not places.cap or sum(map(places.halves_of, places.placed)) <= places.cap * WHOLE:
        return []
    room = counted(places.cap, "place")
    return [f"This takes the event past its {room}. A qualifier never has to wait."]


def entering_cautions(tournament: Tournament) -> list[str]:
    """What the director should know about the field, once the qualifiers are in it."""
    places, fee = Places(read_snapshot(tournament)), tournament.fee or {}
    cautions = past_the_cap(places)
    if "early_until" in fee and timezone.now() > datetime.fromisoformat(fee["early_until"]):
        cautions.append("The early price is over, so new entries owe the full fee.")
    if any(map(places.is_single, places.placed)):
        cautions.append("Some players have no partner. Pair them under Entries.")
    return cautions
