"""What every change to a club's own settings, people and credentials shares."""

from collections.abc import Iterator
from contextlib import contextmanager

from scorekeeper.access.actors import Actor
from scorekeeper.models import Club, Event
from scorekeeper.models.base import Record
from scorekeeper.writing import club_lock, log


@contextmanager
def changing(actor: Actor, club_id: str) -> Iterator[Actor]:
    """Lock the club, and give the actor as they now stand.

    A request that waited behind its own sender's removal must not leave them a way back in.
    """
    with club_lock(club_id):
        yield actor.as_of_now()


def note(
    actor: Actor,
    subject: Record,
    kind: str,
    summary: str,
    before: object = None,
    after: object = None,
) -> None:
    """Log a change to a club, or to one of its rows. Call it under the club's lock.

    Read-only tokens read the feed, so leave out secrets, e-mail addresses and webhooks' addresses.
    """
    club_id = subject.pk if isinstance(subject, Club) else subject.serializable_value("club")
    event = Event(club_id=club_id, subject=subject.pk, kind=kind, summary=summary)
    event.actor, event.before, event.after = actor.name, before, after
    log([event])
