from django.db import models
from django.utils import timezone

from scorekeeper.ids import ID_LENGTH, new_id
from scorekeeper.names import MAX_NAME


class Record(models.Model):
    """A row whose id is safe to show."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    created_at = models.DateTimeField(default=timezone.now, editable=False)

    class Meta:
        abstract = True

    @property
    def event_parent(self) -> str:
        """The `parent` of events about it."""
        return ""


class NamedRecord(Record):
    name = models.CharField(max_length=MAX_NAME)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.name
