from django.db import models
from django.urls import reverse
from django.utils import timezone

from scorekeeper.ids import ID_LENGTH, new_secret
from scorekeeper.models.base import Record
from scorekeeper.models.clubs import Club

KEY_PREFIX = "game_"


def new_key() -> str:
    return new_secret(KEY_PREFIX)


class Game(Record):
    club = models.ForeignKey(Club, models.CASCADE, null=True, related_name="games")
    # Stored as it is, because the pad shows it again to hand the game to another phone.
    key = models.CharField(max_length=64, unique=True, default=new_key)
    # Every option, so that a later change to a preset cannot rescore the game.
    rules = models.JSONField()
    sides = models.JSONField()
    start = models.JSONField(default=dict)
    first_dealer = models.PositiveSmallIntegerField(default=0)
    # Totals from paper, or a forfeit. Either outranks the hands.
    result = models.JSONField(null=True)
    version = models.PositiveIntegerField(default=1)

    # A pause moves the start on by its own length.
    clock_started_at = models.DateTimeField(default=timezone.now)
    clock_paused_at = models.DateTimeField(null=True)

    # Set by whatever the game is part of, of which it knows no more than this.
    parent = models.CharField(max_length=ID_LENGTH, blank=True, db_index=True)
    parent_url = models.CharField(max_length=200, blank=True)
    title = models.CharField(max_length=300, blank=True)
    private = models.BooleanField(default=False)
    closed_because = models.CharField(max_length=200, blank=True)

    # Cached from the last replay.
    scores = models.JSONField()
    hands_played = models.PositiveSmallIntegerField(default=0)
    winner = models.PositiveSmallIntegerField(null=True)
    ended_by = models.CharField(max_length=16, blank=True)
    finished_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return " v ".join(self.side_names)

    def get_absolute_url(self) -> str:
        return reverse("game", args=[self.pk])

    @property
    def side_names(self) -> list[str]:
        return [side["name"] for side in self.sides]

    @property
    def finished(self) -> bool:
        return self.winner is not None

    @property
    def etag(self) -> str:
        return f'"{self.version}"'


class Hand(models.Model):
    """Bids, tricks and rulings, as `rules.hand.Hand.as_json` writes them. Never points."""

    game = models.ForeignKey(Game, models.CASCADE, db_index=False, related_name="hands")
    number = models.PositiveSmallIntegerField()
    data = models.JSONField()

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="one_hand_a_number")]

    def __str__(self) -> str:
        return f"Hand {self.number}"
