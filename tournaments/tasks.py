import logging
from datetime import timedelta

from celery import shared_task
from django.utils import timezone

from scorekeeper.jobs import backlog, enqueue, sweeper
from scorekeeper.services.writing import club_lock
from tournaments.models import Tournament
from tournaments.models.tournaments import OWES_WORK
from tournaments.queries.counting import clubs_owed_statistics
from tournaments.services import advancing, statistics

logger = logging.getLogger(__name__)

# After this long, the broker is taken to be down.
STATISTICS_OVERDUE = timedelta(seconds=60)


@shared_task(name=advancing.ADVANCE_TASK)
def advance(tournament_id: str) -> None:
    advancing.advance(tournament_id)


@sweeper
def advance_what_is_owed() -> None:
    """Directly, not through the broker: a broker that is down is one reason for owed work."""
    for tournament in Tournament.objects.filter(wake_at__lte=timezone.now()):
        with club_lock(tournament.club_id):
            advancing.owe_work(tournament.pk)
    for tournament_id in Tournament.objects.filter(OWES_WORK).values_list("pk", flat=True):
        try:
            advancing.advance(tournament_id)
        except Exception:
            logger.exception("Could not advance tournament %s", tournament_id)


@shared_task(name=statistics.STATISTICS_TASK)
def update_statistics(club_id: str) -> None:
    statistics.update_statistics(club_id)


@sweeper
def update_statistics_that_are_owed() -> None:
    """Queued from here and not by each result, so that a rush of results costs one job."""
    overdue = clubs_owed_statistics(created_at__lt=timezone.now() - STATISTICS_OVERDUE)
    for club_id in overdue.values_list("pk", flat=True):
        try:
            statistics.update_statistics(club_id)
        except Exception:
            logger.exception("Could not update the statistics of club %s", club_id)
    for club_id in clubs_owed_statistics().values_list("pk", flat=True):
        enqueue(statistics.STATISTICS_TASK, club_id, queue="background")


@backlog
def brackets() -> int:
    return Tournament.objects.filter(OWES_WORK).count()


@backlog
def club_statistics() -> int:
    return clubs_owed_statistics().count()
