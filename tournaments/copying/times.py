"""Moving the times in a tournament's settings to another date.

They are moved on the club's wall clock, so that 7 pm stays 7 pm across a clock change.
"""

from collections.abc import Callable, Mapping
from datetime import UTC, datetime, timedelta
from typing import Any
from zoneinfo import ZoneInfo

# What `create_tournament` takes, stages included, under the API's names.
Settings = dict[str, Any]

# A league's first night, which the API too gives by the wall clock.
FIRST_NIGHT = "first"


def on_the_wall_clock(settings: Settings, zone: ZoneInfo) -> Settings:
    """Each time as text with no zone, such as "2027-03-04T19:00:00"."""

    def local(name: str, moment: datetime) -> str:
        return (
            (moment.astimezone(zone) if moment.tzinfo else moment).replace(tzinfo=None).isoformat()
        )

    return with_times(settings, local)


def later_by(settings: Settings, days: timedelta, zone: ZoneInfo) -> Settings:
    """Move wall-clock times on, and give them as `create_tournament` takes them."""

    def moved(name: str, moment: datetime) -> datetime | str:
        if name == FIRST_NIGHT:
            return (moment + days).isoformat(timespec="minutes")
        return (moment + days).replace(tzinfo=zone).astimezone(UTC)

    return with_times(settings, moved)


def times_in(settings: Settings) -> list[tuple[str, datetime]]:
    """Each time that is set, however deep, with the name of its setting."""
    found: list[tuple[str, datetime]] = []
    with_times(settings, lambda name, moment: found.append((name, moment)))
    return found


def with_times(settings: Settings, change: Callable[[str, datetime], object]) -> Settings:
    """A copy in which each time is what `change` gives for its setting's name and its value."""

    def changed(name: str, value: Any) -> Any:
        if isinstance(value, Mapping):
            return with_times(dict(value), change)
        if isinstance(value, list | tuple):
            return [changed(name, each) for each in value]
        if isinstance(value, str) and (name == FIRST_NIGHT or name.endswith(("_at", "_until"))):
            value = datetime.fromisoformat(value)
        return change(name, value) if isinstance(value, datetime) else value

    return {name: changed(name, value) for name, value in settings.items()}
