from celery import shared_task

from scorekeeper.backups.queries.schedule import backup_is_owed, copy_is_owed
from scorekeeper.backups.services.automatic import back_up_if_owed
from scorekeeper.server.jobs import enqueue, sweeper

BACKUP_TASK = "scorekeeper.back_up"


@shared_task(name=BACKUP_TASK)
def back_up() -> None:
    back_up_if_owed()


@sweeper
def queue_a_backup_that_is_owed() -> None:
    """As a job, because a large one would hold up the sweep, which calls tables."""
    if backup_is_owed() or copy_is_owed():
        enqueue(BACKUP_TASK)
