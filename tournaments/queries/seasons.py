"""A season's table, worked out from its events as they now stand."""

from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from django.core.cache import cache
from django.db.models import OuterRef, QuerySet, Subquery
from django.db.models.functions import Coalesce

from scorekeeper.access import Actor
from scorekeeper.errors import NotFoundError
from scorekeeper.models import Event
from scorekeeper.names import folded
from tournaments.models import Season, Tournament
from tournaments.queries.players import is_stranger
from tournaments.queries.snapshot import read_snapshot
from tournaments.queries.standings import final_places
from tournaments.season_table import Result, season_table

CORRECTIONS = ("game.corrected", "game.reopened", "match.resolved", "entry.awarded")
CACHE_SECONDS = 24 * 3600


class Placed(NamedTuple):
    """`player` is None for a team whose players were not named."""

    player: str | None
    name: str
    place: int


class Correction(NamedTuple):
    tournament: Tournament
    created_at: datetime
    summary: str
    reason: str


class Standing(NamedTuple):
    rank: int
    player: str | None
    name: str
    points: int
    on_tie_break: bool
    results: list[tuple[Tournament, Result]]


@dataclass(frozen=True)
class SeasonTable:
    events: list[Tournament]
    # Those that are finished, which alone earn points.
    counted: list[Tournament]
    rows: list[Standing]
    corrections: list[Correction]


def find_season(season_id: str) -> Season:
    if season := Season.objects.select_related("club").filter(pk=season_id).first():
        return season
    raise NotFoundError


def events_of(actor: Actor, season: Season) -> QuerySet[Tournament]:
    """Oldest first. A stranger's table leaves private events out."""
    events = season.tournaments.order_by(Coalesce("started_at", "starts_at", "created_at"), "pk")
    return events.filter(private=False) if is_stranger(actor, season.club_id) else events


def table_of(actor: Actor, season: Season) -> SeasonTable:
    latest = Event.objects.filter(parent=OuterRef("pk")).order_by("-pk").values("pk")[:1]
    events: list[Tournament] = []
    counted: list[Tournament] = []
    places: list[dict[str, int]] = []
    who: dict[str, Placed] = {}
    corrections: list[Correction] = []
    for event in events_of(actor, season).annotate(latest=Subquery(latest)):
        # Every change writes an event, so what is cached under this key is still true.
        key = f"placed:{event.pk}:{event.latest}:{event.planned_revision}"
        if (kept := cache.get(key)) is None:
            cache.set(key, kept := (_placed(event), _corrections(event)), CACHE_SECONDS)
        placed, corrected = kept
        events.append(event)
        corrections += (Correction(event, *each) for each in corrected)
        if event.status == Tournament.Status.FINISHED:
            # Worst first, so that somebody who was entered twice keeps their better place.
            keyed = {each.player or f"team {folded(each.name)}": each for each in reversed(placed)}
            counted.append(event)
            places.append({key: each.place for key, each in keyed.items()})
            who |= keyed

    rows = [
        Standing(
            row.rank,
            who[row.who].player,
            who[row.who].name,
            row.points,
            row.on_tie_break,
            [(event, each) for event, each in zip(counted, row.results, strict=True) if each],
        )
        for row in season_table(season.scheme, places)
    ]
    rows.sort(key=lambda row: (row.rank, folded(row.name), row.player or ""))
    corrections.sort(key=lambda each: each.created_at, reverse=True)
    if is_stranger(actor, season.club_id):
        corrections = [each._replace(reason="") for each in corrections]
    return SeasonTable(events, counted, rows, corrections)


def _placed(event: Tournament) -> list[Placed]:
    """Best first."""
    if event.status != Tournament.Status.FINISHED:
        return []
    snapshot, placed = read_snapshot(event), []
    for entry_id, place in final_places(snapshot).items():
        players = snapshot.entries[entry_id].players
        placed += [Placed(player.pk, player.name, place) for player in players]
        if not players:
            placed.append(Placed(None, snapshot.names[entry_id], place))
    return sorted(placed, key=lambda each: each.place)


def _corrections(event: Tournament) -> list[tuple[datetime, str, str]]:
    """Those made after the event had first been added to the table."""
    history = Event.objects.filter(parent=event.pk).order_by("pk")
    if (ended := history.filter(subject=event.pk, kind="tournament.finished").first()) is None:
        return []
    later = history.filter(pk__gt=ended.pk, kind__in=CORRECTIONS)
    return list(later.values_list("created_at", "summary", "reason"))
