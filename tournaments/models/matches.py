from django.db import models

from scorekeeper.models import Game
from scorekeeper.models.base import Record
from tournaments.models.tournaments import MAX_VENUE, Stage, Tournament

# Matches whose night is to come, or has ended without a result.
BETWEEN_NIGHTS = models.Q(status="waiting", scheduled_at__isnull=False) & (
    models.Q(opened_at=None) | models.Q(left_over=True)
)


class Match(Record):
    """A stored `tournaments.engine.results.MatchState`, which explains most of these fields."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="matches")
    stage = models.ForeignKey(Stage, models.CASCADE, related_name="matches")
    # What its paper slip is called. A bye has none.
    number = models.PositiveIntegerField(null=True)

    section = models.CharField(max_length=16)
    round = models.PositiveIntegerField()
    position = models.PositiveIntegerField()
    group = models.PositiveSmallIntegerField(null=True)
    sources = models.JSONField()
    preferred_table = models.PositiveSmallIntegerField(null=True)

    best_of = models.PositiveSmallIntegerField()
    aggregate = models.PositiveSmallIntegerField(null=True)
    status = models.CharField(max_length=16)
    sides = models.JSONField()
    table = models.PositiveSmallIntegerField(null=True)
    absent = models.JSONField()
    neither_came = models.BooleanField(default=False)
    walked_over_at = models.DateTimeField(null=True)
    accepted = models.JSONField(null=True)
    ruling = models.PositiveSmallIntegerField(null=True)
    buy_back = models.CharField(max_length=16, blank=True)
    affected = models.JSONField()
    published = models.BooleanField()
    venue = models.CharField(max_length=MAX_VENUE, blank=True)
    # As in `tournaments.engine.timing.Timing`.
    scheduled_at = models.DateTimeField(null=True)
    moved = models.BooleanField(default=False)
    opened_at = models.DateTimeField(null=True)
    left_over = models.BooleanField(default=False)
    # Voided after it was called. It is kept for the record, and another may take its place.
    superseded = models.BooleanField(default=False)

    class Meta:
        verbose_name_plural = "matches"
        constraints = [
            models.UniqueConstraint(
                fields=["stage", "section", "round", "position"],
                condition=models.Q(superseded=False),
                name="one_draw_a_round",
            ),
            models.UniqueConstraint(
                fields=["tournament", "table"],
                condition=models.Q(status="playing"),
                name="one_live_match_a_table",
            ),
            models.UniqueConstraint(fields=["tournament", "number"], name="one_match_a_number"),
        ]


class MatchGame(models.Model):
    """Kept here, because `scorekeeper` never imports `tournaments`."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="match_link")
    match = models.ForeignKey(Match, models.CASCADE, db_index=False, related_name="game_links")
    number = models.PositiveSmallIntegerField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["match", "number"], name="one_game_a_number")
        ]

    def __str__(self) -> str:
        return f"Game {self.number}"
