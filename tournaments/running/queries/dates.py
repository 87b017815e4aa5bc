"""When an event was held, which for a night typed in later is not when it was started."""

from datetime import datetime

from django.db.models.functions import Coalesce

from tournaments.models import Tournament

# Near year 1 or 9999, a change of time zone overflows.
YEARS = range(2000, 2200)
OUT_OF_REACH = f"The year must be from {YEARS[0]} to {YEARS[-1]}."
HELD_AT = Coalesce("starts_at", "started_at", "created_at")


def held_at(event: Tournament) -> datetime:
    """`HELD_AT`, for an event that is already read."""
    return event.starts_at or event.started_at or event.created_at
