from django.db import models
from django.urls import reverse

from scorekeeper.models.base import Record
from tournaments.models.tournaments import Tournament


class Picture(Record):
    """The JPEG on a tournament's page. It is a row, so that backups and every server have it."""

    tournament = models.OneToOneField(Tournament, models.CASCADE, related_name="picture")
    content = models.BinaryField()
    width = models.PositiveSmallIntegerField()
    height = models.PositiveSmallIntegerField()

    def get_absolute_url(self) -> str:
        """A new picture has a new address, because chat apps keep a preview's for good."""
        return reverse("tournament-picture", args=[self.tournament_id], query={"v": self.pk})
