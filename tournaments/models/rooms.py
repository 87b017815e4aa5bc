from django.db import models

from scorekeeper.models import Club
from scorekeeper.models.base import NamedRecord


class Room(NamedRecord):
    """Tables that several tournaments share, with their cards and one TV."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="rooms")
    tables = models.PositiveSmallIntegerField()
    closed_tables = models.JSONField(default=list)
    # Ids of its tournaments that have had a call, from the one that has gone longest without.
    turns = models.JSONField(default=list)

    def get_absolute_url(self) -> str:
        return f"/r/{self.pk}/"

    @property
    def hall_path(self) -> str:
        """Where the TV's and the poster's QR code leads."""
        return self.get_absolute_url()
