from functools import cached_property

from django.db import models
from django.urls import reverse
from django.utils import timezone

from scorekeeper.ids import ID_LENGTH, new_secret
from scorekeeper.models.base import Record
from scorekeeper.models.clubs import Club
from scorekeeper.models.players import Player
from scorekeeper.names import MAX_REASON, told_apart

KEY_PREFIX = "game_"
MAX_ANNOUNCEMENT = 200


def new_key() -> str:
    return new_secret(KEY_PREFIX)


def etag_of(version: int, restore_mark: str) -> str:
    return f'"{version}-{restore_mark}"' if restore_mark else f'"{version}"'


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
    # New with each restore, which takes `version` back to numbers that phones have already seen.
    restore_mark = models.CharField(max_length=8, blank=True, default="")
    # The game that its players went on to.
    rematch = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")

    # A pause moves the start on by its own length.
    clock_started_at = models.DateTimeField(default=timezone.now)
    clock_paused_at = models.DateTimeField(null=True)

    # Set by whatever the game is part of, of which it knows no more than this.
    parent = models.CharField(max_length=ID_LENGTH, blank=True, db_index=True)
    parent_url = models.CharField(max_length=200, blank=True)
    title = models.CharField(max_length=300, blank=True)
    private = models.BooleanField(default=False)
    closed_because = models.CharField(max_length=200, blank=True)
    needs_confirmation = models.BooleanField(default=False)
    # A result that the table enters counts once each side has agreed to it, by its own key.
    needs_each_side = models.BooleanField(default=False)
    agreed_sides = models.JSONField(default=list)
    # The table has ended the game, and the opponents have not yet agreed.
    awaits_confirmation = models.BooleanField(default=False)
    announcement = models.CharField(max_length=MAX_ANNOUNCEMENT, blank=True)
    # When the break that its event is taking will end.
    resumes_at = models.DateTimeField(null=True)
    # Its players are called, against a countdown that ends at `no_show_at` unless it is stopped.
    awaits_players = models.BooleanField(default=False)
    no_show_at = models.DateTimeField(null=True)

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
    def event_parent(self) -> str:
        return self.parent

    @property
    def side_names(self) -> list[str]:
        """As pages and sentences give them: two that look alike are numbered."""
        names = {str(at): side["name"] for at, side in enumerate(self.sides)}
        return list(told_apart(names).values())

    @property
    def finished(self) -> bool:
        return bool(self.ended_by)

    @property
    def drawn(self) -> bool:
        return self.finished and self.winner is None

    @property
    def status(self) -> str:
        return "finished" if self.finished else "playing"

    @property
    def final(self) -> bool:
        """Finished, with a result that others may build on."""
        return self.finished and not self.awaits_confirmation

    @property
    def to_confirm(self) -> list[int] | None:
        """The sides that have yet to agree. None unless its result waits for particular sides."""
        if not (self.needs_each_side and self.awaits_confirmation):
            return None
        return [side for side in range(len(self.sides)) if side not in self.agreed_sides]

    @cached_property
    def disputed(self) -> bool:
        """Whether the desk has yet to settle a dispute of its result. In play it costs no query."""
        return bool(self.parent) and self.finished and self.disputes.exists()

    @property
    def disputes(self) -> "models.QuerySet[Call]":
        return self.calls.filter(kind=Call.Kind.DISPUTE)

    @property
    def etag(self) -> str:
        return etag_of(self.version, self.restore_mark)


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


class Seat(models.Model):
    """Which of the club's players sat where, for their statistics."""

    game = models.ForeignKey(Game, models.CASCADE, db_index=False, related_name="seats")
    side = models.PositiveSmallIntegerField()
    position = models.PositiveSmallIntegerField()
    player = models.ForeignKey(Player, models.CASCADE, related_name="seats")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "side", "position"], name="one_player_a_seat")
        ]

    def __str__(self) -> str:
        return f"Side {self.side}, seat {self.position}"


class Call(Record):
    """Something at a table that wants the director. It is deleted once dealt with."""

    class Kind(models.TextChoices):
        DIRECTOR = "director", "Call for the director"
        DISPUTE = "dispute", "Disputed result"
        REFUSED = "refused", "Entry to review"

    game = models.ForeignKey(Game, models.CASCADE, related_name="calls")
    kind = models.CharField(max_length=16, choices=Kind.choices)
    note = models.CharField(max_length=MAX_REASON, blank=True)
    # What a phone sent that clashed with what was stored: a numbered hand, or a result.
    sent = models.JSONField(null=True)

    class Meta:
        ordering = ["created_at"]

    def __str__(self) -> str:
        return self.get_kind_display()
