from django.dispatch import receiver

from scorekeeper.models import Game
from scorekeeper.signals import result_changed
from tournaments.running.services.advancing import owe_work


@receiver(result_changed)
def follow_result(game: Game, **_: object) -> None:
    if game.parent:
        owe_work(game.parent)
