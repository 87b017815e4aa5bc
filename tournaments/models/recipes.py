from django.db import models

from scorekeeper.models import Club
from scorekeeper.models.base import NamedRecord

MAX_SUMMARY = 200


class Recipe(NamedRecord):
    """How to set up a kind of event. A tournament copies it, and owes it nothing afterwards."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="recipes")
    summary = models.CharField(max_length=MAX_SUMMARY, blank=True)
    # As the API takes a new tournament's. Those names never change, so every release can read it.
    settings = models.JSONField()
    # The times in `settings` are by the wall clock, for an event held on this day.
    day = models.DateField()

    class Meta:
        ordering = ["name"]
        constraints = [models.UniqueConstraint(fields=["club", "name"], name="one_recipe_a_name")]

    @property
    def built_in(self) -> bool:
        return self.club_id is None
