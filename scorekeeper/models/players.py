from django.db import models

from scorekeeper.models.base import Record
from scorekeeper.models.clubs import Club
from scorekeeper.names import MAX_NAME


class Player(Record):
    """Two people may share a name, so it is not unique."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="players")
    name = models.CharField(max_length=MAX_NAME)
    folded_name = models.TextField()

    class Meta:
        indexes = [models.Index(fields=["club", "folded_name"])]

    def __str__(self) -> str:
        return self.name
