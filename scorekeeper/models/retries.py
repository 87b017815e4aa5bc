from django.db import models
from django.utils import timezone


class StoredAnswer(models.Model):
    """The first answer to a write that came with an Idempotency-Key."""

    # Digests: of the caller with the key, and of the request.
    key = models.CharField(primary_key=True, max_length=64)
    request = models.CharField(max_length=64)
    status = models.PositiveSmallIntegerField(default=0)
    headers = models.JSONField(default=dict)
    body = models.TextField(blank=True)
    # The body's secrets, which only the same caller with the same key can open.
    sealed = models.TextField(blank=True, default="")
    created_at = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return f"{self.status} at {self.created_at}"
