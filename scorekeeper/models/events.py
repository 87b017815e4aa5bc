from django.db import models
from django.utils import timezone

from scorekeeper.ids import ID_LENGTH
from scorekeeper.models.base import Record
from scorekeeper.models.clubs import Club
from scorekeeper.names import MAX_REASON


class Event(models.Model):
    """Who changed what, when and why. Written under the club's lock, so ids are in order."""

    club = models.ForeignKey(Club, models.CASCADE, null=True, db_index=False, related_name="events")
    kind = models.CharField(max_length=40)
    # The id of what changed, and of what that is part of: a game and its tournament, say.
    subject = models.CharField(max_length=ID_LENGTH)
    parent = models.CharField(max_length=ID_LENGTH, blank=True)
    # What its sentence is made from, with `before` and `after`. Names are as they then were.
    names = models.JSONField(default=list)
    facts = models.JSONField(default=dict)
    # The first release stored the sentence itself.
    summary = models.TextField()
    actor = models.CharField(max_length=120)
    reason = models.CharField(max_length=MAX_REASON, blank=True)
    before = models.JSONField(null=True)
    after = models.JSONField(null=True)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [
            models.Index(fields=["club", "id"]),
            models.Index(fields=["subject", "id"]),
            models.Index(fields=["parent", "id"]),
            models.Index(fields=["club", "id"], condition=models.Q(parent=""), name="club_history"),
            models.Index(
                fields=["club", "id"], condition=~models.Q(kind="hand.recorded"), name="club_news"
            ),
        ]

    def __str__(self) -> str:
        return self.kind


class Restore(Record):
    """A gap in a club's change feed, left by going back to a backup."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="restores")
    backup_made_at = models.DateTimeField()
    # The ids of events. Any that lay between these two was not in the backup.
    last_kept = models.BigIntegerField()
    resumed_at = models.BigIntegerField()

    # Each server numbers its own events.
    travels = False
