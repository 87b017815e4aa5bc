"""Same as last week."""

from datetime import timedelta
from math import ceil
from zoneinfo import ZoneInfo

from django.utils import timezone

from scorekeeper.access import Actor
from scorekeeper.ids import new_id
from tournaments.models import Entry, Tournament
from tournaments.services.advancing import directing
from tournaments.services.set_up import create_tournament, stage_spec

COPIED = ("rules", "tables", "private", "results_by", "sign_up_cap")


def copy_tournament(actor: Actor, tournament_id: str) -> Tournament:
    """Its settings, its open seasons, and its entries waiting to be checked in."""
    with directing(actor, tournament_id) as last:
        settings = {name: getattr(last, name) for name in COPIED}
        zone = ZoneInfo(last.club.time_zone)
        began = (last.starts_at or last.started_at or last.created_at).astimezone(zone)
        days_ago = (timezone.now().astimezone(zone).date() - began.date()).days
        weeks = timedelta(weeks=max(1, ceil(days_ago / 7)))
        for name in ("starts_at", "closes_at"):
            # Added on the club's wall clock, so that 7 pm stays 7 pm across a clock change.
            settings[name] = (moment := getattr(last, name)) and moment.astimezone(zone) + weeks
        stages = [stage_spec(stage) for stage in last.stages.all()]
        copy = create_tournament(actor, last.club, last.name, stages, check_in=True, **settings)
        copy.seasons.set(last.seasons.filter(closed=False))
        regulars = _regulars(last)
        now = timezone.now()
        for index, entry in enumerate(sorted(regulars, key=lambda entry: entry.created_at)):
            entry.pk, entry.tournament, entry.external_id = new_id(), copy, ""
            entry.seed, entry.created_at = index + 1, now + timedelta(microseconds=index)
            entry.checked_in = entry.withdrawn = False
        Entry.objects.bulk_create(regulars, batch_size=500)
        return copy


def _regulars(last: Tournament) -> list[Entry]:
    """Somebody who was entered twice, and has since been merged, comes back once."""
    regulars, seen = [], set[str]()
    for entry in last.entries.order_by("withdrawn", "seed"):
        players = {player for player in (entry.player_id, entry.partner_id) if player}
        if seen.isdisjoint(players):
            regulars.append(entry)
            seen |= players
    return regulars
