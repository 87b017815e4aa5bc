"""Sending entries their e-mail."""

from celery import shared_task

from scorekeeper.server.jobs import backlog, enqueue, sweeper
from tournaments.sign_up.services import sending
from tournaments.sign_up.services.outbox import SEND_TASK


@shared_task(name=SEND_TASK)
def send_letters() -> None:
    sending.send_letters()


@sweeper
def queue_due_letters() -> None:
    """Only queues them: this thread also advances brackets, so it never waits for a mail server."""
    if sending.due().exists():
        enqueue(SEND_TASK)


@backlog
def emails() -> int:
    """Also those that are waiting for another try, since that means a mail server is down."""
    return sending.owed().count()
