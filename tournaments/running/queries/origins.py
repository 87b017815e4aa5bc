"""Where a tournament's entries qualified."""

from typing import NamedTuple

from django.contrib.humanize.templatetags.humanize import ordinal

from scorekeeper.wording import bidi_safe
from tournaments.models import Qualification, Qualifier, Tournament

PRIVATE = "A private event"


class Source(NamedTuple):
    """An event or a season, as somebody may know it. One that is deleted or hidden has no id."""

    name: str
    tournament: str | None = None
    season: str | None = None
    path: str = ""


class Origin(NamedTuple):
    source: Source
    place: int

    def __str__(self) -> str:
        name = PRIVATE.lower() if self.source == Source(PRIVATE) else bidi_safe(self.source.name)
        return f"{ordinal(self.place)} in {name}"


def source_of(qualifier: Qualifier, for_club: bool) -> Source:
    if qualifier.private and not for_club:
        return Source(PRIVATE)
    path = qualifier.source.get_absolute_url() if qualifier.source else ""
    return Source(str(qualifier), qualifier.event_id, qualifier.season_id, path)


def origins(tournament: Tournament, for_club: bool) -> dict[str, list[Origin]]:
    """By entry id, for those that qualified."""
    found: dict[str, list[Origin]] = {}
    if tournament.has_qualifiers:
        earned = Qualification.objects.filter(qualifier__tournament=tournament)
        for each in earned.select_related("qualifier__event", "qualifier__season"):
            origin = Origin(source_of(each.qualifier, for_club), each.place)
            found.setdefault(each.entry_id, []).append(origin)
    return found


def origins_in_words(tournament: Tournament, for_club: bool) -> dict[str, str]:
    """By entry id, such as "1st in North regional"."""
    return {
        entry: " and ".join(dict.fromkeys(map(str, each)))
        for entry, each in origins(tournament, for_club).items()
    }
