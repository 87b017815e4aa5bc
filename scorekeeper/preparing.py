"""Working a change out before taking the lock, so that saves wait only while it is stored."""

from collections.abc import Callable
from typing import Any, TypeVar

from django.db import OperationalError, connection

from scorekeeper import sql
from scorekeeper.writing import Write, club_lock, noting, ready, unlocked

T = TypeVar("T")

# In a rush of results, work outside the lock could lose the race for ever.
TRIES_OUTSIDE_THE_LOCK = 2
# Every change writes an event. A hand that ends or reopens a game writes another kind too.
LAST_CHANGE = (
    "SELECT id FROM scorekeeper_event WHERE club_id = %s AND kind NOT LIKE 'hand.%%' "
    "ORDER BY id DESC LIMIT 1"
)


def prepare_and_store(club_id: str, change: Callable[[], T], version: Callable[[], object]) -> T:
    """Run `change` with no lock, and then make its writes if only hands were saved meanwhile.

    `change` only reads, records, and leaves writes for `later`. It may be run again.
    `version` gives whatever else it relies on, and that can move without an event.
    """

    def seen() -> object:
        return sql.run(LAST_CHANGE, club_id), version()

    for _ in range(TRIES_OUTSIDE_THE_LOCK):
        before = seen()
        try:
            with unlocked():
                result, writes = _prepare(change)
        except OperationalError:
            # A preview may have failed to get its transaction back, and must not go on without it.
            raise
        except Exception:
            # It may have read half of somebody's write. And a club that is away says that first.
            with club_lock(club_id):
                if seen() == before:
                    raise
        else:
            with club_lock(club_id):
                if seen() == before:
                    return _store(result, writes)
    with club_lock(club_id):
        return _store(*_prepare(change))


def _prepare(change: Callable[[], T]) -> tuple[T, list[Write]]:
    with noting() as noted, connection.execute_wrapper(_only_reading):
        result = change()
    return result, ready(noted)


def _store(result: T, writes: list[Write]) -> T:
    for write in writes:
        write()
    return result


def _only_reading(execute: Callable[..., Any], statement: str, *details: Any) -> Any:
    """A write here would have no lock, and would outlast a preview."""
    if not statement.startswith("SELECT"):
        raise RuntimeError(f"Leave this for `later`: {statement}")
    return execute(statement, *details)
