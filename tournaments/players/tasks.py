"""Keeping players' statistics current, and finishing their renamings."""

import logging
from datetime import timedelta

from celery import shared_task
from django.utils import timezone

from scorekeeper.access.actors import SYSTEM
from scorekeeper.server.jobs import backlog, enqueue, sweeper
from tournaments.models import Renaming
from tournaments.players.queries.counted_games import clubs_owed_statistics
from tournaments.players.services import renaming, statistics

logger = logging.getLogger(__name__)

# After this long, the broker is taken to be down.
STATISTICS_OVERDUE = timedelta(seconds=60)
# After this long, the request that began it is taken to have been cut short.
RENAMING_OVERDUE = timedelta(seconds=20)


@shared_task(name=statistics.STATISTICS_TASK)
def update_statistics(club_id: str) -> None:
    statistics.update_statistics(club_id)


@sweeper
def finish_renamings_that_are_owed() -> None:
    overdue = Renaming.objects.filter(
        created_at__lt=timezone.now() - RENAMING_OVERDUE, player__club__away_since=None
    )
    for club_id in set(overdue.values_list("player__club", flat=True)):
        try:
            # A club's file can bring many, and the sweep serves every club.
            renaming.finish_renamings(SYSTEM, club_id, most=1)
        except Exception:
            logger.exception("Could not finish renaming a player of club %s", club_id)


@sweeper
def update_statistics_that_are_owed() -> None:
    """Queue a job for each club that is owed one, so that a rush of results costs one job."""
    overdue = clubs_owed_statistics(created_at__lt=timezone.now() - STATISTICS_OVERDUE)
    for club_id in overdue.values_list("pk", flat=True):
        try:
            statistics.update_statistics(club_id)
        except Exception:
            logger.exception("Could not update the statistics of club %s", club_id)
    for club_id in clubs_owed_statistics().values_list("pk", flat=True):
        enqueue(statistics.STATISTICS_TASK, club_id, queue="background")


@backlog
def club_statistics() -> int:
    return clubs_owed_statistics().count()
