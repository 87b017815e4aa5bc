"""The director's say over breaks. With `whole_room`, each covers the room's other events too."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from typing import Any

from django.utils import timezone

from scorekeeper.access.actors import Actor
from scorekeeper.errors import ConflictError, InvalidError
from scorekeeper.names import tidy_name
from tournaments.floor.queries import with_its_room
from tournaments.models import Tournament
from tournaments.models.breaks import MAX_BREAK_MINUTES, USUAL_NAME, Break
from tournaments.running.services import breaks
from tournaments.running.services.advancing import directing, owe_work
from tournaments.set_up.services.breaks import check_time_is_ahead, checked, store_breaks


def add_break(actor: Actor, tournament_id: str, whole_room: bool = False, **given: Any) -> None:
    """Plan a break or, with nothing to say when, begin it now."""
    if any(given.get(name) for name in ("starts_at", "stage", "after_round")):
        _plan(actor, tournament_id, whole_room, given)
    else:
        _begin(actor, tournament_id, whole_room, given.get("name", ""), given["minutes"])


def move_end(actor: Actor, tournament_id: str, ends_at: datetime, whole_room: bool = False) -> None:
    with _changing(actor, tournament_id, whole_room) as events:
        if not (current := events[0].on_break):
            raise ConflictError("The break is over. Start another instead.")
        if ends_at <= timezone.now():
            raise InvalidError("That time has passed. End the break instead.", "ends_at")
        if ends_at > current.began_at + timedelta(minutes=MAX_BREAK_MINUTES):
            raise InvalidError("A break lasts a day at most.", "ends_at")
        for each in events:
            breaks.move_end(actor, each, ends_at)


def end_break(actor: Actor, tournament_id: str, whole_room: bool = False) -> None:
    """Call matches again. Ending it twice does nothing more."""
    with _changing(actor, tournament_id, whole_room) as events:
        for each in events:
            breaks.end_break(actor, each, timezone.now())


def cancel_break(actor: Actor, tournament_id: str, key: str, whole_room: bool = False) -> None:
    """Drop a break that has not begun. Only one that is set for a time can be the whole room's."""
    with directing(actor, tournament_id) as tournament:
        if key in tournament.breaks_taken:
            raise ConflictError("That break has begun, so it cannot be cancelled.")
        at = next((each.starts_at for each in tournament.planned_breaks if each.key == key), None)
        for each in with_its_room(tournament, whole_room and at is not None, at):
            store_breaks(actor, each, _others(each, key))


def _begin(actor: Actor, tournament_id: str, whole_room: bool, name: str, minutes: int) -> None:
    with _changing(actor, tournament_id, whole_room) as events:
        if events[0].status != Tournament.Status.RUNNING:
            raise ConflictError("Only a running tournament can take a break now.")
        if events[0].on_break and not whole_room:
            raise ConflictError("There is a break already. Lengthen that one instead.")
        now = timezone.now()
        new = Break(tidy_name(name, "name") or USUAL_NAME, now, now + timedelta(minutes=minutes))
        for each in events:
            if not each.is_draft:
                breaks.begin_break(actor, each, new)


def _plan(actor: Actor, tournament_id: str, whole_room: bool, given: dict[str, Any]) -> None:
    with directing(actor, tournament_id) as tournament:
        if tournament.status == Tournament.Status.FINISHED:
            raise ConflictError("The tournament is over.")
        check_time_is_ahead(planned := checked(tournament, given))
        if planned.key in tournament.breaks_taken:
            raise ConflictError("The break at that point has been taken. Start another now.")
        if whole_room and not planned.starts_at:
            message = "A room’s events end their rounds at different times. Set a time instead."
            raise InvalidError(message, "whole_room")
        for each in with_its_room(tournament, whole_room, planned.starts_at):
            # It takes the place of any that was planned for the same point.
            store_breaks(actor, each, [*_others(each, planned.key), planned.as_json()])


def _others(tournament: Tournament, key: str) -> list[dict[str, Any]]:
    return [each.as_json() for each in tournament.planned_breaks if each.key != key]


@contextmanager
def _changing(actor: Actor, tournament_id: str, whole_room: bool) -> Iterator[list[Tournament]]:
    """The events, the one asked for first, with their breaks up to date. Each is planned after."""
    with directing(actor, tournament_id) as tournament:
        events = with_its_room(tournament, whole_room)
        for each in events:
            breaks.follow_the_time(each)
        yield events
        for each in events:
            owe_work(each.pk)
