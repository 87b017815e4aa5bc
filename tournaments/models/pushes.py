from django.db import models
from django.utils import timezone

from scorekeeper.ids import ID_LENGTH
from scorekeeper.models.base import Record
from tournaments.models.entries import Entry
from tournaments.models.sign_ups import EntryLink

MAX_ENDPOINT = 1000


class PushSubscription(Record):
    """A phone that is told when an entry is called. Whoever has its id may switch it off."""

    entry = models.ForeignKey(Entry, models.CASCADE, related_name="push_subscriptions")
    # The link that it came by, and ends with. None if it came by the event's public page.
    link = models.ForeignKey(EntryLink, models.CASCADE, null=True, related_name="+")
    # As the browser gave them. Its push service also wants this server's signature.
    endpoint = models.CharField(max_length=MAX_ENDPOINT, unique=True)
    p256dh = models.CharField(max_length=88)
    auth = models.CharField(max_length=24)

    # Only this server can use it, and a file must not make a server call an address.
    travels = False


class Push(Record):
    """A call to a table that a phone is owed. Its words are looked up when it is sent."""

    subscription = models.OneToOneField(PushSubscription, models.CASCADE, related_name="+")
    # Not a foreign key, or dropping a match from a draw would have to look here.
    match_id = models.CharField(max_length=ID_LENGTH)
    table = models.PositiveSmallIntegerField()
    # How many the match had at the call. One more shows that its players have sat down.
    hands = models.PositiveIntegerField()
    due_at = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        verbose_name_plural = "pushes"
