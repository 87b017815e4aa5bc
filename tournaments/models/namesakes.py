from django.db import models

from scorekeeper.models import Player
from tournaments.models.entries import Entry


class NamesakeChoice(models.Model):
    """A player of an entry whose name did not say who they are: chosen, or else guessed."""

    entry = models.ForeignKey(Entry, models.CASCADE, related_name="namesake_choices")
    player = models.ForeignKey(Player, models.CASCADE, related_name="namesake_choices")
    guessed = models.BooleanField()

    def __str__(self) -> str:
        return "Guessed" if self.guessed else "Chosen"
