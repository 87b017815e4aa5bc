"""Same as last week."""

from datetime import timedelta
from functools import partial
from math import ceil
from typing import Any
from zoneinfo import ZoneInfo

from django.utils import timezone

from scorekeeper import sql
from scorekeeper.access.actors import Actor
from scorekeeper.writing import later
from tournaments import quotas
from tournaments.copying.queries import copied_settings
from tournaments.copying.times import later_by
from tournaments.entries.services.entering import log_added
from tournaments.models import Entry, Picture, Tournament
from tournaments.qualifiers.services import lead_to_the_same
from tournaments.running.queries.nights import league_nights
from tournaments.running.queries.timetables import Timetable
from tournaments.running.services.advancing import directed
from tournaments.seasons.services import add_event
from tournaments.set_up.services.set_up import create_tournament

COPIED_OF_AN_ENTRY = ("name", "player", "partner", "contact", "pinned_table", "division")


@directed()
def copy_tournament(actor: Actor, last: Tournament) -> Tournament:
    """Make a draft with its settings, its open seasons, and its entries waiting to check in."""
    copy, now = Tournament(club=last.club), timezone.now()
    entries = [
        Entry(
            tournament=copy,
            seed=index + 1,
            checked_in=False,
            created_at=now + timedelta(microseconds=index),
            **{name: getattr(entry, name) for name in COPIED_OF_AN_ENTRY},
        )
        for index, entry in enumerate(sorted(_regulars(last), key=lambda e: e.created_at))
    ]
    zone = last.club.zone
    settings = later_by(copied_settings(last), _weeks_on(last, zone), zone)
    settings |= {"id": copy.pk, "room_id": last.room_id}
    later(partial(_set_up, actor, last, settings))
    later(copy.refresh_from_db)
    later(partial(quotas.ENTRIES.check, last.club, len(entries)))
    later(sql.Insertion(Entry, entries).run)
    log_added(actor, copy, entries)
    return copy


def _set_up(actor: Actor, last: Tournament, settings: dict[str, Any]) -> None:
    copy = create_tournament(actor, last.club, last.name, check_in=True, **settings)
    for picture in Picture.objects.filter(tournament=last).values("content", "width", "height"):
        Picture.objects.create(tournament=copy, **picture)
        quotas.PICTURES.check(last.club, adding=0)
    for season in last.seasons.filter(closed=False):
        add_event(actor, season, copy)
    lead_to_the_same(actor, last, copy)


def _weeks_on(last: Tournament, zone: ZoneInfo) -> timedelta:
    """To its weekday from today on. A league's next season also waits for its last night."""
    began, earliest = last.held_at.astimezone(zone).date(), timezone.localdate(timezone=zone)
    stages = list(last.stages.all())
    if nights := league_nights(last, stages):
        earliest = max(earliest, nights[-1].day + timedelta(days=1))
        began = Timetable(last, stages[0]).first.date() if stages[0].schedule else began
    return timedelta(weeks=max(1, ceil((earliest - began).days / 7)))


def _regulars(last: Tournament) -> list[Entry]:
    """The entries to copy. Somebody who was entered twice comes back once."""
    regulars, seen = [], set[str]()
    placed = last.entries.filter(waiting=False).select_related("player", "partner")
    for entry in placed.order_by("withdrawn", "seed"):
        players = {player for player in (entry.player_id, entry.partner_id) if player}
        if seen.isdisjoint(players):
            regulars.append(entry)
            seen |= players
    return regulars
