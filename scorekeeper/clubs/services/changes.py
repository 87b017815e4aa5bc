"""What every change to a club's own settings, people and credentials shares."""

from collections.abc import Iterator
from contextlib import contextmanager

from scorekeeper.access.actors import Actor
from scorekeeper.writing import club_lock


@contextmanager
def changing(actor: Actor, club_id: str) -> Iterator[Actor]:
    """Lock the club, and give the actor as they now stand.

    A request that waited behind its own sender's removal must not leave them a way back in.
    """
    with club_lock(club_id):
        yield actor.as_of_now()
