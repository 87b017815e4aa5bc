"""What a restore adds, so that nothing which was seen before it is given a second meaning."""

import secrets
from datetime import datetime

from django.db.models import Max
from django.utils import timezone

from scorekeeper.backups.queries.schedule import highest_event_id
from scorekeeper.backups.services.whole_tables import reset_sequence
from scorekeeper.models import Club, Event, Game
from scorekeeper.models.events import Restore


def mark_restore(backup_made_at: datetime, highest_before: int) -> None:
    """Give every game a new ETag, and move event ids past any that a reader may hold."""
    Game.objects.update(restore_mark=secrets.token_hex(4))
    # A fresh machine cannot know how far the lost one got, but no club writes an event a
    # microsecond. The id stays below 2**53, so JavaScript reads it exactly.
    microseconds = int(max(timezone.now(), backup_made_at).timestamp() * 1_000_000)
    first = max(microseconds, highest_before, highest_event_id()) + 1
    clubs = Club.objects.annotate(last=Max("events__pk", default=0)).values_list("pk", "last")
    restores = Restore.objects.bulk_create(
        Restore(club_id=club, backup_made_at=backup_made_at, last_kept=last, resumed_at=first + at)
        for at, (club, last) in enumerate(clubs)
    )
    _number_events_after(first + len(restores))


def _number_events_after(last: int) -> None:
    """Both databases go on from the highest id that they have held, even once it is deleted."""
    placeholder = Event.objects.create(pk=last)
    reset_sequence(Event)
    placeholder.delete()
