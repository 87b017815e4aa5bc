import logging

from celery import shared_task
from django.utils import timezone

from scorekeeper.server.jobs import backlog, sweeper
from scorekeeper.writing import club_lock
from tournaments.models import Tournament
from tournaments.models.tournaments import OWES_WORK
from tournaments.running.services import advancing, breaks

logger = logging.getLogger(__name__)


@shared_task(name=advancing.ADVANCE_TASK)
def advance(tournament_id: str) -> None:
    advancing.advance(tournament_id)


@sweeper
def advance_what_is_owed() -> None:
    """Advance each tournament that is owed work, without the broker, which may be what is down."""
    for tournament in Tournament.objects.filter(wake_at__lte=timezone.now()):
        with club_lock(tournament.club_id):
            # Read again, since the desk may have changed a break before the lock was taken.
            for current in Tournament.objects.filter(pk=tournament.pk):
                breaks.follow_the_time(current)
            advancing.owe_work(tournament.pk)
    for tournament_id in Tournament.objects.filter(OWES_WORK).values_list("pk", flat=True):
        try:
            advancing.advance(tournament_id)
        except Exception:
            logger.exception("Could not advance tournament %s", tournament_id)


@backlog
def brackets() -> int:
    return Tournament.objects.filter(OWES_WORK).count()
