"""What every write shares: the one lock, the log, and a way to try it without keeping it."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from scorekeeper.access import Actor
from scorekeeper.models import Club, Event


@contextmanager
def club_lock(club_id: str) -> Iterator[None]:
    """A club's writes take no other lock, so none deadlock and its events have one order."""
    with transaction.atomic():
        # no_key lets rows that merely refer to the club be inserted meanwhile.
        list(Club.objects.select_for_update(no_key=True).filter(pk=club_id).values_list("pk"))
        yield


@contextmanager
def rehearsal(rehearse: bool = True) -> Iterator[None]:
    """Undo the block's writes afterwards. A preview runs the real code, so it cannot be wrong."""
    if not rehearse:
        yield
        return
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def log(
    actor: Actor,
    club_id: str | None,
    kind: str,
    subject: str,
    summary: str,
    *,
    parent: str = "",
    before: object = None,
    after: object = None,
    reason: str = "",
) -> None:
    Event.objects.create(
        club_id=club_id,
        kind=kind,
        subject=subject,
        parent=parent,
        summary=summary,
        actor=actor.name,
        before=before,
        after=after,
        reason=reason,
    )
