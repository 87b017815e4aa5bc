from django.db import models
from django.utils import timezone

from scorekeeper.models.base import Record
from tournaments.models.entries import Entry


class Acceptance(Record):
    """The terms as they read when they were accepted. Singles who are paired bring one each."""

    entry = models.ForeignKey(Entry, models.CASCADE, related_name="acceptances")
    terms = models.TextField()

    class Meta:
        ordering = ["created_at", "id"]


class EntryLink(Record):
    """A secret address that opens an entry's own page. To give it out again is to make another."""

    entry = models.ForeignKey(Entry, models.CASCADE, related_name="links")
    digest = models.CharField(max_length=64, unique=True)


class Letter(Record):
    """An e-mail that is owed to an entry. Its address and words are looked up when it is sent."""

    class Kind(models.TextChoices):
        LINK = "link"
        MOVED_UP = "moved_up"
        NEW_DATE = "new_date"

    entry = models.ForeignKey(Entry, models.CASCADE, related_name="letters")
    kind = models.CharField(max_length=16, choices=Kind.choices)
    due_at = models.DateTimeField(default=timezone.now, db_index=True)

    # It waits for the club to come back. A file must not make a server send mail.
    travels = False
