from django.db import models

from scorekeeper.ids import ID_LENGTH
from scorekeeper.models.base import Record
from scorekeeper.names import MAX_NAME
from tournaments.models.entries import Entry
from tournaments.models.seasons import Season
from tournaments.models.tournaments import Tournament


class Qualifier(Record):
    """Places in `tournament` for the `top` of an event or a season, after its first `skip`."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="qualifiers")
    # One of the two, until it is deleted.
    event = models.ForeignKey(Tournament, models.SET_NULL, null=True, related_name="leads_to")
    season = models.ForeignKey(Season, models.SET_NULL, null=True, related_name="leads_to")
    top = models.PositiveSmallIntegerField()
    skip = models.PositiveSmallIntegerField(default=0)
    # Set when the source is deleted.
    last_name = models.CharField(max_length=MAX_NAME)
    was_private = models.BooleanField(default=False)

    class Meta:
        ordering = ["created_at", "id"]

    def __str__(self) -> str:
        return self.source.name if self.source else self.last_name

    @property
    def source(self) -> Tournament | Season | None:
        return self.event or self.season

    @property
    def private(self) -> bool:
        return self.event.private if self.event else self.was_private


class Qualification(Record):
    """The place by which an entry qualified. Singles who are paired bring one each."""

    qualifier = models.ForeignKey(Qualifier, models.CASCADE, related_name="qualifications")
    entry = models.ForeignKey(Entry, models.CASCADE, related_name="qualifications")
    place = models.PositiveIntegerField()
    # Whose place it was in the source. Partners who are entered one by one share it.
    finisher = models.CharField(max_length=ID_LENGTH)

    class Meta:
        ordering = ["place", "created_at", "id"]
