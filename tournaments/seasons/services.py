"""Making and changing seasons."""

from collections.abc import Collection
from itertools import pairwise
from typing import Any

from scorekeeper.access.actors import Actor
from scorekeeper.errors import InvalidError
from scorekeeper.models import Club, Role
from scorekeeper.names import required_name
from scorekeeper.writing import changing, record
from tournaments import quotas
from tournaments.models import Season, Tournament
from tournaments.seasons.queries.seasons import find_season
from tournaments.waitlist.services import release_places

MAX_PLACES = 200
MAX_POINTS = 100_000
MAX_EVENTS = 1000


def create_season(actor: Actor, club: Club, name: str, **settings: Any) -> Season:
    with changing(actor, club.pk, Role.DIRECTOR):
        quotas.SEASONS.check(club)
        season = _save(Season(club=club), name=name, **settings)
        record(actor, season, "season.created", season.name)
    return season


def change_season(actor: Actor, season_id: str, **settings: Any) -> Season:
    """Change what is given. `tournaments` is the ids of all its events."""
    with changing(actor, find_season(season_id).club_id, Role.DIRECTOR):
        season = _save(find_season(season_id), **settings)
        record(actor, season, "season.changed", season.name)
    return season


def add_event(actor: Actor, season: Season, event: Tournament) -> None:
    """Put an event in the season. Call it under the club's lock."""
    season.tournaments.add(event)
    record(actor, season, "season.changed:added", season.name, event.name)


def delete_season(actor: Actor, season_id: str) -> None:
    """Delete a season. Its events stay."""
    season = find_season(season_id)
    with changing(actor, season.club_id, Role.DIRECTOR):
        record(actor, season, "season.deleted", season.name)
        season.leads_to.update(last_name=season.name)
        promised = list(season.leads_to.all())
        season.delete()
        release_places(promised)


def _save(season: Season, tournaments: Collection[str] | None = None, **settings: Any) -> Season:
    season.closed_under_first_rules = season.keeps_first_rules
    if "name" in settings:
        settings["name"] = required_name(settings["name"], "The season")
    for name, value in settings.items():
        setattr(season, name, value)
    if not 1 <= len(season.points) <= MAX_PLACES:
        raise InvalidError(f"Give points for 1 to {MAX_PLACES} places.", "points")
    if not all(0 <= points <= MAX_POINTS for points in season.points):
        raise InvalidError(f"A place is worth 0 to {MAX_POINTS:,} points.", "points")
    if any(higher < lower for higher, lower in pairwise(season.points)):
        raise InvalidError("No place can be worth more than the one above it.", "points")
    if season.points_for_playing > season.points[-1]:
        message = f"The last place listed gets {season.points[-1]}, so this cannot be more."
        raise InvalidError(message, "points_for_playing")
    season.save()
    if tournaments is not None:
        events = list(season.club.tournaments.filter(pk__in=tournaments).only("pk"))
        if len(events) != len(set(tournaments)):
            raise InvalidError("A season holds only the club’s own tournaments.", "tournaments")
        season.tournaments.set(events)
    return season
