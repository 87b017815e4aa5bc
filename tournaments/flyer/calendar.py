"""A tournament as an iCalendar file."""

from datetime import UTC, datetime, timedelta
from typing import TYPE_CHECKING, NamedTuple

from scorekeeper.errors import NotFoundError
from scorekeeper.imports import at_first_use
from scorekeeper.server.address import public_url
from tournaments.engine.estimates.length import game_minutes
from tournaments.live.queries.board import Board
from tournaments.live.queries.shared_board import shared_board
from tournaments.models import Tournament
from tournaments.running.queries.snapshot import find_entry, stage_rules

if TYPE_CHECKING:
    import icalendar
else:
    icalendar = at_first_use("icalendar")

# The kinds of event that can change what a calendar says.
CHANGES = (
    *("tournament.changed", "stage.changed"),
    *("match.moved", "match.opened", "match.venue_changed", "night.moved", "night.opened"),
)


class Appointment(NamedTuple):
    # A calendar that has this id already moves its copy, and does not add a second.
    id: str
    title: str
    start: datetime
    end: datetime | None
    venue: str


def write_calendar(tournament: Tournament, entry_id: str = "") -> bytes:
    """The event, or a league's dated matches. With `entry_id`, only that entry's matches."""
    board, name = shared_board(tournament), tournament.name
    if entry_id:
        name = f"{find_entry(tournament, entry_id).name} · {name}"
    if not (board.has_dates or tournament.starts_at):
        raise NotFoundError("This event has no date yet.")
    url = public_url(tournament.get_absolute_url())
    changes = tournament.club.events.filter(parent=tournament.pk, kind__in=CHANGES)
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
            # A plan can move a league's matches too, as when its club's zone changes.
            sequence=len(changed_at) + board.tournament.planned_revision * board.has_dates,
            stamp=max(changed_at, default=tournament.created_at),
        )
        for each in _the_event(board) + _matches(board, entry_id) + _undrawn(board, entry_id)
    ]
    calendar = icalendar.Calendar.new(
        prodid="-//Scorekeeper//EN", uid=tournament.pk + entry_id, name=name, subcomponents=events
    )
    return bytes(calendar.to_ical())


def _the_event(board: Board) -> list[Appointment]:
    """Once a league is drawn, its matches stand in for it."""
    event, is_league = board.tournament, board.snapshot.stages[0].schedule
    if is_league and board.cards:
        return []
    if event.starts_at:
        return [Appointment(event.pk, event.name, event.starts_at, event.closes_at, event.venue)]
    first = board.nights[:1] if is_league else []
    return [Appointment(event.pk, event.name, each.starts_at, None, event.venue) for each in first]


def _matches(board: Board, entry_id: str) -> list[Appointment]:
    """Those that were played or will be, so no bye and no walkover."""
    event = board.tournament
    a_game = [game_minutes(stage_rules(event, stage)) for stage in board.snapshot.stages]
    return [
        Appointment(
            card.id,
            f"{card.pairing} · {event.name}",
            start,
            start
            + timedelta(minutes=round(a_game[card.stage - 1]) * (card.aggregate or card.best_of)),
            card.venue or event.venue,
        )
        for card in (board.schedules.get(entry_id, []) if entry_id else board.cards)
        if (start := card.played_at)
        and card.status not in ("bye", "void")
        and not card.made_from.absent
    ]


def _undrawn(board: Board, entry_id: str) -> list[Appointment]:
    """A league's rounds that have a date and no matches yet. Those replace them when they come."""
    event = board.tournament
    if not board.cards or entry_id in board.snapshot.state.left:
        return []
    return [
        Appointment(
            f"{event.pk}-{each.stage}-{each.number}",
            f"{each.name} · {event.name}",
            each.at,
            None,
            event.venue,
        )
        for night in board.nights
        for each in night.undrawn
    ]
