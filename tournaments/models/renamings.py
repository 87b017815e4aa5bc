from django.db import models

from scorekeeper.models import Player
from scorekeeper.models.base import Record
from scorekeeper.names import MAX_NAME


class Renaming(Record):
    """Owed work: a player's new name has yet to reach all of their past."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="renamings")
    old_name = models.CharField(max_length=MAX_NAME)
    # The ids of tournaments. Those still to visit come newest first.
    played_in = models.JSONField()
    to_visit = models.JSONField()
    # For an anonymising, the names and contact details that go from free text too.
    erased_names = models.JSONField(default=list)
    erased_contacts = models.JSONField(default=list)

    # It lasts for seconds, and a file must not set a job to erase words.
    travels = False
