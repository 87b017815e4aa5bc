"""A season's table, worked out from its events as they now stand."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from django.core.cache import cache
from django.db.models import OuterRef, QuerySet, Subquery
from django.db.models.functions import Coalesce
from django.utils.formats import date_format

from scorekeeper.access.actors import Actor
from scorekeeper.errors import or_not_found
from scorekeeper.models import Event
from scorekeeper.names import a_to_z, spelling
from scorekeeper.sentences import sentence
from scorekeeper.wording import bidi_safe
from tournaments.engine.season_table import Result, Share, season_table
from tournaments.models import Season, Tournament
from tournaments.models.tournaments import HELD_AT
from tournaments.players.queries.directory import Label
from tournaments.players.queries.players import is_stranger, labels_in
from tournaments.running.queries.snapshot import Snapshot, read_snapshot
from tournaments.seasons.queries.earners import Earner, earners, earners_under_first_rules
from tournaments.seasons.queries.reasons import tie_break_figure, why_above

CORRECTIONS = (
    *("game.corrected", "game.reopened", "match.resolved"),
    *("entry.awarded", "entry.buy_back", "entry.withdrawn", "entry.reinstated"),
)
CACHE_SECONDS = 24 * 3600


class Correction(NamedTuple):
    tournament: Tournament
    created_at: datetime
    summary: str
    reason: str


class Night(NamedTuple):
    """One row's part in one event. `result` is None if they missed it."""

    event: Tournament
    result: Result | None
    shares: Sequence[Share]

    @property
    def played(self) -> str:
        """Such as "2 of 3 games". Empty for somebody who played throughout."""
        parts = (f"{s.played} of {s.games} games" for s in self.shares if s.played < s.games)
        return " and ".join(parts)


class Standing(NamedTuple):
    rank: int
    player: str | None
    name: str
    label: Label
    points: int
    on_tie_break: bool
    tie_break_figure: str
    # Why it is above the next row.
    why: str
    # One for each counted event.
    nights: list[Night]

    @property
    def results(self) -> list[tuple[Tournament, Result]]:
        return [(night.event, night.result) for night in self.nights if night.result]


@dataclass(frozen=True)
class SeasonTable:
    # Each has `held`, its date in the season.
    events: list[Tournament]
    # Those that are finished, which alone earn points.
    counted: list[Tournament]
    rows: list[Standing]
    corrections: list[Correction]


class _Summary(NamedTuple):
    """What is cached of one event."""

    earners: list[Earner]
    # By the id of each event in the history that is a correction: its match's sides, if it has one.
    corrected: dict[int, str]


def find_season(season_id: str) -> Season:
    return or_not_found(Season.objects.select_related("club").filter(pk=season_id).first())


def events_of(actor: Actor, season: Season) -> QuerySet[Tournament]:
    """The season's events, oldest first. A stranger's table leaves private ones out."""
    started = Coalesce("started_at", "starts_at", "created_at")
    events = season.tournaments.annotate(held=started if season.keeps_first_rules else HELD_AT)
    events = events.order_by("held", "pk")
    return events.filter(private=False) if is_stranger(actor, season.club_id) else events


def table_of(actor: Actor, season: Season) -> SeasonTable:
    latest = Event.objects.filter(parent=OuterRef("pk")).order_by("-pk").values("pk")[:1]
    events = events_of(actor, season).annotate(latest=Subquery(latest))
    summaries: dict[Tournament, _Summary] = {
        event: _summary(event, event.latest, season.keeps_first_rules) for event in events
    }
    counted = [event for event in summaries if event.status == Tournament.Status.FINISHED]
    rows = _standings(actor, season, {event: summaries[event].earners for event in counted})
    corrections = _corrections(summaries, with_reasons=not is_stranger(actor, season.club_id))
    return SeasonTable(list(summaries), counted, rows, corrections)


def _standings(
    actor: Actor, season: Season, events: Mapping[Tournament, Sequence[Earner]]
) -> list[Standing]:
    who = {earner.who: earner for each in events.values() for earner in each}
    shares: dict[Tournament, dict[str, list[Share]]] = {e: defaultdict(list) for e in events}
    for event, each in events.items():
        for earner in each:
            shares[event][earner.who].append(earner.share)
    labels = {key: Label(earner.name) for key, earner in who.items()}
    labels |= labels_in(actor, season.club_id) if who else {}

    by_name = spelling if season.keeps_first_rules else a_to_z
    rows = season_table(season.scheme, list(shares.values()))
    rows.sort(key=lambda row: (row.rank, by_name(who[row.who].name), who[row.who].player or ""))
    titles = [_title(season, event) for event in events]
    return [
        Standing(
            row.rank,
            who[row.who].player,
            who[row.who].name,
            labels[row.who],
            row.points,
            row.on_tie_break,
            tie_break_figure(season.scheme, row.results),
            why_above(season.scheme, row, below, labels, titles),
            [
                Night(event, result, shares[event].get(row.who, ()))
                for event, result in zip(events, row.results, strict=True)
            ],
        )
        for row, below in zip(rows, [*rows[1:], None], strict=False)
    ]


def _title(season: Season, event: Tournament) -> str:
    held = event.held.astimezone(season.club.zone)  # type: ignore[attr-defined]
    return f"{bidi_safe(event.name)} of {date_format(held, 'j M')}"


def _summary(event: Tournament, latest: int | None, first_rules: bool) -> _Summary:
    # Every change writes an event, so what is cached under this key is still true.
    key = f"season-event:{event.pk}:{latest}:{event.planned_revision}:{first_rules}"
    summary: _Summary | None = cache.get(key)
    if summary is None:
        finished, corrected = event.status == Tournament.Status.FINISHED, _corrected(event)
        summary = _Summary([], {})
        if finished or corrected:
            snapshot = read_snapshot(event)
            found = (earners_under_first_rules if first_rules else earners)(snapshot)
            sides = {pk: _sides(snapshot, subject) for pk, subject in corrected.items()}
            summary = _Summary(list(found) if finished else [], sides)
        cache.set(key, summary, CACHE_SECONDS)
    return summary


def _corrected(event: Tournament) -> dict[int, str]:
    """The subject of each correction made after the event was first added to the table."""
    history = Event.objects.filter(parent=event.pk).order_by("pk")
    if (ended := history.filter(subject=event.pk, kind="tournament.finished").first()) is None:
        return {}
    return dict(history.filter(pk__gt=ended.pk, kind__in=CORRECTIONS).values_list("pk", "subject"))


def _sides(snapshot: Snapshot, match_id: str) -> str:
    """Such as "Aces v Kings". Empty for the id of anything but a match."""
    matches = [*snapshot.state.matches(), *(match for _, match in snapshot.superseded)]
    sides = next((match.sides for match in matches if match.id == match_id), ())
    return " v ".join(bidi_safe(snapshot.name(side)) for side in sides if side)


def _corrections(summaries: Mapping[Tournament, _Summary], with_reasons: bool) -> list[Correction]:
    """Newest first. Their words are read afresh, because anonymising rewrites them."""
    known = {
        pk: (e, sides) for e, each in summaries.items() for pk, sides in each.corrected.items()
    }
    corrections = []
    for noted in Event.objects.filter(pk__in=known).order_by("-created_at", "-pk"):
        event, sides = known[noted.pk]
        summary = sentence(noted)
        # A decision on a held match may be stored under the match's number alone.
        if sides and (number := re.match(r"Match \d+(?=:)", summary)):
            summary = f"{number[0]} ({sides}){summary[number.end() :]}"
        reason = noted.reason if with_reasons else ""
        corrections.append(Correction(event, noted.created_at, summary, reason))
    return corrections
