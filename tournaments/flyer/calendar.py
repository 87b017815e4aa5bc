"""A tournament as an iCalendar file."""

from datetime import UTC, datetime
from typing import NamedTuple

import icalendar

from scorekeeper.errors import NotFoundError
from scorekeeper.server.address import public_url
from tournaments.models import Tournament


class Appointment(NamedTuple):
    # A calendar that has this id already moves its copy, and does not add a second.
    id: str
    title: str
    start: datetime
    end: datetime | None
    venue: str


def write_calendar(tournament: Tournament) -> bytes:
    if not (appointments := _appointments(tournament)):
        raise NotFoundError("This event has no date yet.")
    url = public_url(tournament.get_absolute_url())
    changes = tournament.club.events.filter(parent=tournament.pk, kind="tournament.changed")
    changed_at = list(changes.values_list("created_at", flat=True))
    events = [
        icalendar.Event.new(
            uid=f"{each.id}@scorekeeper",
            summary=each.title,
            start=each.start.astimezone(UTC),
            end=each.end and each.end.astimezone(UTC),
            location=each.venue or None,
            # Several phones show no URL field, so the link is in the text too.
            description=f"{tournament.description}\n\n{url}".strip(),
            url=url,
            sequence=len(changed_at),
            stamp=max(changed_at, default=tournament.created_at),
        )
        for each in appointments
    ]
    calendar = icalendar.Calendar.new(
        prodid="-//Scorekeeper//EN", uid=tournament.pk, name=tournament.name, subcomponents=events
    )
    return bytes(calendar.to_ical())


def _appointments(tournament: Tournament) -> list[Appointment]:
    if not (start := tournament.starts_at):
        return []
    return [
        Appointment(tournament.pk, tournament.name, start, tournament.closes_at, tournament.venue)
    ]
