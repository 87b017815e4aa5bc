"""Caches of what the hands say about players. All of it can be rebuilt, so none travels."""

from django.db import models

from scorekeeper.models import Club, Game, Player
from tournaments.models.tournaments import Tournament


class Ledger(models.Model):
    """How far a club's statistics have got. Work is owed while it has events past `read_to`."""

    club = models.OneToOneField(Club, models.CASCADE, primary_key=True, related_name="ledger")
    read_to = models.BigIntegerField(default=0)
    # Raised by each write, so that of two jobs at once only one carries on.
    turn = models.BigIntegerField(default=0)
    # The past has changed, so careers must start again from the first game.
    replay_owed = models.BooleanField(default=False)
    # A change to a game that ended after this is replayed from the careers' `settled`.
    settled_to = models.DateTimeField(null=True)

    travels = False

    def __str__(self) -> str:
        return f"Read to event {self.read_to}"


class CountedGame(models.Model):
    """A game boiled down to counts, so that replaying careers reads no hands."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="counted")
    club = models.ForeignKey(Club, models.CASCADE, db_index=False, related_name="counted_games")
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="counted_games")
    version = models.PositiveIntegerField()
    private = models.BooleanField()
    finished_at = models.DateTimeField()
    # None for a drawn game.
    winner = models.PositiveSmallIntegerField(null=True)
    # A list of `tournaments.engine.careers.Line` a side.
    sides = models.JSONField()
    in_careers = models.BooleanField(default=False)

    travels = False

    class Meta:
        indexes = [models.Index(fields=["club", "in_careers", "finished_at"])]

    def __str__(self) -> str:
        return f"Counts of game {self.pk}"

    def counts_as(self, other: "CountedGame") -> bool:
        """Whether the two would add the same to careers."""
        columns = ("private", "finished_at", "winner", "sides")
        return all(getattr(self, name) == getattr(other, name) for name in columns)


class StoredCareer(models.Model):
    """A player has two: one of every game for the club, and one without private events."""

    player = models.ForeignKey(Player, models.CASCADE, db_index=False, related_name="careers")
    public = models.BooleanField()
    # A `tournaments.engine.careers.Career`. Lists read only the columns after it.
    career = models.JSONField()
    rating = models.FloatField()
    games = models.PositiveIntegerField()
    wins = models.PositiveIntegerField()
    draws = models.PositiveIntegerField(default=0)
    # The career as it was at the ledger's `settled_to`. None if it had not begun.
    settled = models.JSONField(null=True)

    travels = False

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "public"], name="one_career_an_audience")
        ]

    def __str__(self) -> str:
        return f"Won {self.wins} of {self.games}"
