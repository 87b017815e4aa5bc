from datetime import timedelta

from django.utils import timezone

from scorekeeper.access.actors import Actor
from tournaments.engine.timing import NIGHT_SECONDS
from tournaments.models import Tournament
from tournaments.running.queries.nights import with_next_night


def only_running_tournament(actor: Actor) -> Tournament | None:
    """The tournament in play in the caller's clubs, unless there is none or a choice of them.

    A league that is between its nights gives way to what is on tonight.
    """
    running = Tournament.objects.filter(
        club__in=list(actor.roles), status=Tournament.Status.RUNNING
    )
    soon, found = timezone.now() + timedelta(seconds=NIGHT_SECONDS), list(with_next_night(running))
    tonight = [each for each in found if (each.next_night or soon) <= soon] or found
    return tonight[0] if len(tonight) == 1 else None
