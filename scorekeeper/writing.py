"""What every write shares: the one lock, the log, and a way to try it without keeping it."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from typing import Any

from django.db import connection, transaction
from django.db.models import QuerySet

from scorekeeper.models import Club, Event, Game
from scorekeeper.names import in_reading_order
from scorekeeper.prepared import Prepared
from scorekeeper.signals import events_logged

_watched: ContextVar[list[Event] | None] = ContextVar("watched", default=None)


@Prepared
def _locked_club(club_id: str) -> QuerySet[Club, Any]:
    # no_key lets rows that merely refer to the club be inserted meanwhile.
    return Club.objects.select_for_update(no_key=True).filter(pk=club_id).values_list("pk")


@Prepared
def _locked_game(game_id: str) -> QuerySet[Game, Any]:
    return Game.objects.select_for_update().filter(pk=game_id).values_list("pk")


def club_lock(club_id: str) -> AbstractContextManager[None]:
    """A club's writes take no other lock, so none deadlock and its events have one order."""
    return _lock(_locked_club, club_id)


def game_lock(game_id: str) -> AbstractContextManager[None]:
    """Only for a game with no club."""
    return _lock(_locked_game, game_id)


@contextmanager
def _lock(row: Prepared[Any], row_id: str) -> Iterator[None]:
    with transaction.atomic():
        # SQLite has no row locks: there, beginning the transaction took its one write lock.
        if connection.features.has_select_for_update:
            row.rows(row_id)
        yield


@contextmanager
def watching() -> Iterator[list[Event]]:
    """Run the block in a transaction, and collect the events that it writes."""
    events: list[Event] = []
    outer = _watched.set(events)
    try:
        with transaction.atomic():
            yield events
    finally:
        _watched.reset(outer)


def is_watched() -> bool:
    """Whether the caller is waiting to hear all that follows, so that none can be left to a job."""
    return _watched.get() is not None


@contextmanager
def rehearsal(rehearse: bool = True) -> Iterator[list[str]]:
    """Undo the block's writes afterwards, and then list what they would have put in the history.

    A preview runs the real code, so it cannot disagree with what then happens.
    """
    effects: list[str] = []
    if not rehearse:
        yield effects
        return
    with watching() as events:
        yield effects
        transaction.set_rollback(True)
    effects += [in_reading_order(event.summary) for event in events]


def log(events: Sequence[Event]) -> None:
    """Call it under the club's lock."""
    Event.objects.bulk_create(events)
    events_logged.send(Event, events=events)
    if (watched := _watched.get()) is not None:
        watched += events
