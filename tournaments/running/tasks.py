import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from celery import shared_task
from django.db.models import QuerySet
from django.utils import timezone

from scorekeeper.errors import AwayError
from scorekeeper.server.jobs import backlog, sweeper
from scorekeeper.writing import club_lock
from tournaments.models import Tournament
from tournaments.models.tournaments import OWES_WORK
from tournaments.running.services import advancing, breaks

logger = logging.getLogger(__name__)

# Or the sweep would make a second copy of the plan that the job is making.
_planning = threading.RLock()


@shared_task(name=advancing.ADVANCE_TASK)
def advance(tournament_id: str) -> None:
    with _planning, suppress(AwayError):
        advancing.advance(tournament_id)


@sweeper
def advance_what_is_owed() -> None:
    """Advance each tournament that is owed work, without the broker, which may be what is down."""
    for tournament in _here().filter(wake_at__lte=timezone.now()):
        with _by_itself(tournament.pk), club_lock(tournament.club_id):
            # Read again, since the desk may have changed a break before the lock was taken.
            for current in Tournament.objects.filter(pk=tournament.pk):
                breaks.follow_the_time(current)
            advancing.owe_work(tournament.pk)
    for tournament_id in _here().filter(OWES_WORK).values_list("pk", flat=True):
        with _planning, _by_itself(tournament_id):
            advancing.advance(tournament_id)


@backlog
def brackets() -> int:
    return _here().filter(OWES_WORK).count()


def _here() -> QuerySet[Tournament]:
    """Work that is owed to a club that is away goes with it."""
    return Tournament.objects.filter(club__away_since=None)


@contextmanager
def _by_itself(tournament_id: str) -> Iterator[None]:
    """One tournament's failure must not hold up the others."""
    try:
        with suppress(AwayError):
            yield
    except Exception:
        logger.exception("Could not advance tournament %s", tournament_id)
