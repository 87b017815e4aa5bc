from django.db import models
from django.urls import reverse

from scorekeeper.models import Club
from scorekeeper.models.base import NamedRecord
from tournaments.engine.season_table import Scheme
from tournaments.models.tournaments import Tournament


def usual_points() -> list[int]:
    return [10, 8, 6, 5, 4, 3, 2]


class Season(NamedRecord):
    """A stored `season_table.Scheme`, with its events."""

    class Scoring(models.TextChoices):
        PLACES = "places", "Points for places"
        GAME_POINTS = "game_points", "The points scored in games"

    club = models.ForeignKey(Club, models.CASCADE, related_name="seasons")
    tournaments = models.ManyToManyField(Tournament, related_name="seasons")
    scoring = models.CharField(max_length=16, choices=Scoring.choices, default=Scoring.PLACES)
    points = models.JSONField(default=usual_points)
    points_for_playing = models.PositiveIntegerField(default=1)
    best = models.PositiveSmallIntegerField(null=True)
    tie_break = models.CharField(max_length=16, default="best_places")
    # Copies of its events no longer join it.
    closed = models.BooleanField(default=False)
    # Whether it was closed under version 0.1, whose rules it then keeps for good. None in a row
    # which that version wrote last: there, `closed` says so.
    closed_under_first_rules = models.BooleanField(null=True, default=None)

    def get_absolute_url(self) -> str:
        return reverse("season", args=[self.pk])

    @property
    def keeps_first_rules(self) -> bool:
        recorded = self.closed_under_first_rules
        return self.closed if recorded is None else recorded

    @property
    def scheme(self) -> Scheme:
        game_points = self.scoring == self.Scoring.GAME_POINTS
        return Scheme(self.points, self.points_for_playing, self.best, self.tie_break, game_points)
