import secrets
from base64 import b64encode

from django.db import models
from django.urls import reverse
from django.utils import timezone

from scorekeeper.models.base import Record
from scorekeeper.models.clubs import Club, Grant

MAX_URL = 500
TEST_TYPE = "webhook.test"
# The events that a webhook can ask for.
EVENT_TYPES = {
    "hand.recorded": "Hand recorded",
    "hand.corrected": "Hand corrected",
    "hand.undone": "Hand undone",
    "game.finished": "Game finished",
    "game.corrected": "Result corrected",
    "game.reopened": "Game reopened",
    "match.called": "Match called to a table",
    "match.moved": "Match given a new date",
    "match.finished": "Match finished",
    "round.published": "Round published",
    "tournament.started": "Tournament started",
    "tournament.finished": "Tournament finished",
    "tournament.reopened": "Tournament reopened",
}


def new_signing_secret() -> str:
    return f"whsec_{b64encode(secrets.token_bytes(32)).decode()}"


class Webhook(Grant):
    """Its maker is whoever last gave its address."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="webhooks")
    url = models.CharField(max_length=MAX_URL)
    event_types = models.JSONField()
    # Stored as it is, because every delivery is signed with it.
    secret = models.CharField(max_length=64, default=new_signing_secret)
    # Empty while it is on.
    disabled_because = models.CharField(max_length=200, blank=True)
    # One sender at a time holds it. If that one is killed, the lease runs out.
    leased_until = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["created_at"]

    def __str__(self) -> str:
        # Never its address, which often holds a secret.
        return f"Webhook {self.pk[:4].upper()}"

    def get_absolute_url(self) -> str:
        return reverse("club-webhook", args=[self.club_id, self.pk])

    @property
    def enabled(self) -> bool:
        return not self.disabled_because


class Delivery(Record):
    """One event that is owed to one webhook, and how the latest attempt went."""

    class Status(models.TextChoices):
        PENDING = "pending", "Waiting"
        DELIVERED = "delivered", "Delivered"
        FAILED = "failed", "Failed"

    webhook = models.ForeignKey(Webhook, models.CASCADE, db_index=False, related_name="deliveries")
    # Not a foreign key: deleting a tournament deletes its events. 0 for a test.
    event_number = models.BigIntegerField(default=0)
    event_type = models.CharField(max_length=40)
    # The very bytes that are signed and sent.
    body = models.TextField()
    status = models.CharField(max_length=16, choices=Status.choices, default=Status.PENDING)
    # Null unless it is pending.
    due_at = models.DateTimeField(null=True, default=timezone.now, db_index=True)
    attempts = models.PositiveIntegerField(default=0)
    # Its place in the back-off, which a resend starts again.
    failures = models.PositiveSmallIntegerField(default=0)
    attempted_at = models.DateTimeField(null=True)
    response_status = models.PositiveSmallIntegerField(null=True)
    error = models.CharField(max_length=200, blank=True)

    class Meta:
        ordering = ["-created_at", "-event_number"]
        indexes = [
            models.Index(fields=["webhook", "created_at"]),
            models.Index(fields=["webhook", "due_at"]),
            models.Index(fields=["created_at"]),
        ]
