from scorekeeper.access.actors import Actor
from tournaments.models import Tournament


def only_running_tournament(actor: Actor) -> Tournament | None:
    """The tournament in play in the caller's clubs, unless there is none or a choice of them."""
    running = Tournament.objects.filter(
        club__in=list(actor.roles), status=Tournament.Status.RUNNING
    )
    return running[0] if len(running) == 1 else None
