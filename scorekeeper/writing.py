"""What every write shares: the one lock, the log, and a way to try it without keeping it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager
from contextvars import ContextVar
from functools import partial
from itertools import groupby
from typing import Any, TypeVar

from django.db import connection, transaction

from scorekeeper import sql
from scorekeeper.access.actors import Actor, require_role
from scorekeeper.errors import AwayError, or_not_found
from scorekeeper.models import Club, Event, Game, Role
from scorekeeper.models.base import Record
from scorekeeper.sentences import sentence
from scorekeeper.server.right_of_way import give_way
from scorekeeper.signals import events_logged

IS_AWAY = "SELECT away_since IS NOT NULL FROM scorekeeper_club WHERE id"

T = TypeVar("T")
Values = dict[str, Any]
Write = Callable[[], object]
Noted = list[Event | Write]


class _Watch:
    """A transaction that is kept open round an action, and the events written in it."""

    def __init__(self, undone: bool) -> None:
        self.undone, self.only_read = undone, True
        self.events: list[Event] = []
        self.transaction = ExitStack()

    def begin(self) -> None:
        self.transaction.enter_context(transaction.atomic())
        self.transaction.enter_context(connection.execute_wrapper(self._note))

    def _note(self, execute: Callable[..., Any], statement: str, *details: Any) -> Any:
        # Taking a lock counts too, since it begins with a savepoint.
        self.only_read &= statement.startswith("SELECT")
        return execute(statement, *details)


_watched: ContextVar[_Watch | None] = ContextVar("watched", default=None)
_noted: ContextVar[Noted | None] = ContextVar("noted", default=None)


@contextmanager
def club_lock(club_id: str, even_away: bool = False) -> Iterator[None]:
    """Take the club's only lock, so that no writes deadlock and its events have one order.

    A club that is away is refused. `even_away` is for writes to rows that do not travel.
    """
    with transaction.atomic():
        if _lock_club(club_id) and not even_away:
            raise AwayError
        yield


@contextmanager
def changing(
    actor: Actor, club_id: str, role: Role | None = None, even_away: bool = False
) -> Iterator[Actor]:
    """Lock the club, and give the actor as they now stand, who must have any `role` given.

    A request that waited behind its own sender's removal must not leave them a way back in.
    """
    with transaction.atomic():
        is_away, actor = _lock_club(club_id), actor.as_of_now()
        if role:
            require_role(actor, role, club_id)
        if is_away and not even_away:
            raise AwayError
        yield actor


@contextmanager
def game_lock(game_id: str) -> Iterator[tuple[Game, bool]]:
    """Take the lock of the game's club or, for a game with no club, its own.

    Gives the game, and whether its club is away. One query reads both, since every save makes it.
    """
    club = "scorekeeper_club WHERE id = (SELECT club_id FROM scorekeeper_game WHERE id = %s)"
    with transaction.atomic():
        if not _lock(club, game_id):
            _lock("scorekeeper_game WHERE id = %s", game_id)
        game = or_not_found(sql.row_with(Game, "id", game_id, is_away=f"({IS_AWAY} = club_id)"))
        yield game, bool(vars(game).pop("is_away"))


def _lock_club(club_id: str) -> bool:
    """Lock the club's row, and say whether the club is away."""
    lock = "" if connection.vendor == "sqlite" else " FOR NO KEY UPDATE"
    return any(sql.run(f"{IS_AWAY} = %s{lock}", club_id))


def _lock(row: str, row_id: str) -> bool:
    """Lock a row until the transaction ends, and say whether there is such a row."""
    # SQLite has no row locks: there, beginning the transaction took its one write lock.
    if connection.vendor == "sqlite":
        return True
    # NO KEY lets rows that merely refer to it be inserted meanwhile.
    return bool(sql.run(f"SELECT 1 FROM {row} FOR NO KEY UPDATE", row_id))


@contextmanager
def watching(undone: bool = False) -> Iterator[list[Event]]:
    """Run the block in a transaction, which may be `undone`, and collect the events it writes."""
    watch = _Watch(undone)
    with _holding(_watched, watch), watch.transaction:
        watch.begin()
        yield watch.events
        if undone:
            transaction.set_rollback(True)


@contextmanager
def unlocked() -> Iterator[None]:
    """Step out of the transaction of a `watching` that has only read. On SQLite it is the lock."""
    if (watch := _watched.get()) is None or not watch.only_read:
        yield
        return
    watch.transaction.close()
    try:
        yield
    finally:
        watch.begin()


def unwatched() -> AbstractContextManager[None]:
    """Keep the block's events out of what any `watching` collects."""
    return _holding(_watched, None)


def is_watched() -> bool:
    """Whether the caller is waiting to hear all that follows, so that none can be left to a job."""
    return _watched.get() is not None


def will_be_undone() -> bool:
    return (watch := _watched.get()) is not None and watch.undone


@contextmanager
def rehearsal() -> Iterator[list[str]]:
    """Undo the block's writes afterwards, and then list what they would have put in the history.

    A preview runs the real code, so it cannot disagree with what then happens.
    """
    effects: list[str] = []
    with watching(undone=True) as events:
        yield effects
    effects += map(sentence, events)


def differences(before: Mapping[str, Any], after: Mapping[str, Any]) -> tuple[Values, Values]:
    """The old and the new values of the settings that changed, as an event holds them."""
    new = {name: value for name, value in after.items() if value != before.get(name)}
    return {name: before.get(name) for name in new}, new


def record(
    actor: Actor,
    about: Record,
    kind: str,
    *names: str | None,
    subject: str = "",
    reason: str = "",
    before: object = None,
    after: object = None,
    **facts: object,
) -> None:
    """Write an event about a club or one of its rows. Call it under the club's lock.

    `kind` is a key of some feature's `SENTENCES`, and `subject` the id of a part of `about`.
    Whatever somebody typed goes in `names` or `reason`, because anonymising never reads `facts`.
    Read-only tokens read the feed, so leave out secrets, contact details and webhooks' addresses.
    """
    kind, _, case = kind.partition(":")
    club_id = about.pk if isinstance(about, Club) else about.serializable_value("club")
    event = Event(club_id=club_id, kind=kind, subject=subject or about.pk, reason=reason)
    event.parent, event.before, event.after = about.event_parent, before, after
    event.names, event.facts = list(names), facts | ({"case": case} if case else {})
    event.actor = actor.name_in(club_id) if isinstance(about, Game) else actor.name
    if (noted := _noted.get()) is None:
        _store(sql.Insertion(Event, [event]), [event])
    else:
        noted.append(event)
        # Events are noted by the thousand.
        give_way()


def later(write: Write) -> None:
    """Make a write in its turn: after the `noting` that this is in, or else now."""
    if (noted := _noted.get()) is None:
        write()
    else:
        noted.append(write)


@contextmanager
def noting() -> Iterator[Noted]:
    """Collect what the block records or leaves for `later`, and save none. It needs no lock."""
    noted: Noted = []
    with _holding(_noted, noted):
        yield noted


def ready(noted: Noted) -> list[Write]:
    """The writes in their order, with each run of events made ready to be saved at once."""
    writes: list[Write] = []
    for are_events, run in groupby(noted, key=lambda each: isinstance(each, Event)):
        some: list[Any] = list(run)
        writes += [partial(_store, sql.Insertion(Event, some), some)] if are_events else some
    return writes


@contextmanager
def recording_together() -> Iterator[None]:
    """Save the events that the block records all at once, when it ends."""
    with noting() as noted:
        yield
    for write in ready(noted):
        later(write)


def tell_the_watcher(noted: Sequence[Event | Write]) -> None:
    if watch := _watched.get():
        watch.events += (each for each in noted if isinstance(each, Event))


@contextmanager
def _holding(place: ContextVar[T], value: T) -> Iterator[None]:
    outer = place.set(value)
    try:
        yield
    finally:
        place.reset(outer)


def _store(insertion: sql.Insertion, events: Sequence[Event]) -> None:
    insertion.run()
    events_logged.send(Event, events=events)
    tell_the_watcher(events)
