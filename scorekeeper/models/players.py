from django.db import models
from django.urls import reverse

from scorekeeper.models.base import Record
from scorekeeper.models.clubs import Club
from scorekeeper.names import MAX_NAME, shown_name


class Player(Record):
    """Two people may share a name, so it is not unique."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="players")
    name = models.CharField(max_length=MAX_NAME)
    # Its `names.spelling`. Names are matched by `names.folded`, which is wider and not stored.
    folded_name = models.TextField()

    class Meta:
        indexes = [models.Index(fields=["club", "folded_name"])]

    def __str__(self) -> str:
        return shown_name(self.name)

    def get_absolute_url(self) -> str:
        return reverse("player", args=[self.pk])
