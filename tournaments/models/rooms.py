from django.db import models

from scorekeeper.models import Club
from scorekeeper.models.base import Record
from scorekeeper.names import MAX_NAME


class Room(Record):
    """Tables that several tournaments share, with their cards and one TV."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="rooms")
    name = models.CharField(max_length=MAX_NAME)
    tables = models.PositiveSmallIntegerField()
    closed_tables = models.JSONField(default=list)
    # Ids of its tournaments that have had a call, from the one that has gone longest without.
    turns = models.JSONField(default=list)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return f"/r/{self.pk}/"

    @property
    def hall_path(self) -> str:
        """Where the TV's and the poster's QR code leads."""
        return self.get_absolute_url()
