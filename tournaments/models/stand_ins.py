from django.db import models

from scorekeeper.models import Player
from scorekeeper.models.base import Record
from tournaments.models.entries import Entry
from tournaments.models.matches import Match


class StandIn(Record):
    """`player` takes the seat of `out` for one match. The entry itself stays as it is."""

    match = models.ForeignKey(Match, models.CASCADE, db_index=False, related_name="stand_ins")
    entry = models.ForeignKey(Entry, models.CASCADE, related_name="stand_ins")
    out = models.ForeignKey(Player, models.CASCADE, related_name="absences")
    player = models.ForeignKey(Player, models.CASCADE, related_name="stand_ins")
    # One who joins a long match part of the way through is not credited with its earlier games.
    first_game = models.PositiveSmallIntegerField(default=1)

    class Meta:
        ordering = ["created_at", "id"]
        constraints = [
            models.UniqueConstraint(fields=["match", "entry", "out"], name="one_stand_in_a_seat")
        ]
