import secrets
from datetime import date, datetime
from typing import Any

from django.db import models
from django.db.models.functions import Coalesce
from django.urls import reverse
from django.utils import timezone

from scorekeeper.errors import InvalidError
from scorekeeper.models import Club
from scorekeeper.models.base import NamedRecord, Record
from scorekeeper.models.games import MAX_ANNOUNCEMENT
from scorekeeper.names import MAX_NAME
from tournaments.engine.formats.base import Format
from tournaments.engine.formats.registry import FORMATS
from tournaments.models.breaks import Break, PlannedBreak
from tournaments.models.rooms import Room

OWES_WORK = models.Q(revision__gt=models.F("planned_revision"))
# When an event was held, which for a night typed in later is not when it was started.
HELD_AT = Coalesce("starts_at", "started_at", "created_at")
# Near year 1 or 9999, a change of time zone overflows.
YEARS = range(2000, 2200)
OUT_OF_REACH = f"The year must be from {YEARS[0]} to {YEARS[-1]}."
MAX_VENUE = 200
MAX_DESCRIPTION = 2000
MAX_TERMS = 5000
MAX_NO_SHOW_MINUTES = 240


def check_year(moment: date | None, *path: str | int) -> None:
    if moment and moment.year not in YEARS:
        raise InvalidError(OUT_OF_REACH, *path)


def new_seed() -> int:
    return secrets.randbelow(900_000) + 100_000


class Tournament(NamedRecord):
    class Status(models.TextChoices):
        DRAFT = "draft", "Not started"
        RUNNING = "running", "Playing now"
        FINISHED = "finished", "Finished"

    class ResultsBy(models.TextChoices):
        DESK = "desk", "The desk only"
        TABLES = "tables", "The tables, on their phones"
        CONFIRMED = "confirmed", "The tables, once the opponents confirm"
        OPPONENTS = "opponents", "One team, and the other confirms from its own link"

    class SeededBy(models.TextChoices):
        LIST = "list", "as listed"
        DRAW = "draw", "by a random draw"
        RATING = "rating", "by rating"
        SEASON = "season", "by season points"

    club = models.ForeignKey(Club, models.CASCADE, related_name="tournaments")
    external_id = models.CharField(max_length=200, blank=True)
    status = models.CharField(max_length=16, choices=Status.choices, default=Status.DRAFT)
    private = models.BooleanField(default=False)
    rules = models.JSONField()
    # None means as many as are needed.
    tables = models.PositiveSmallIntegerField(null=True)
    closed_tables = models.JSONField(default=list)
    # In a room, those two are not used: see `hall`.
    room = models.ForeignKey(Room, models.SET_NULL, null=True, related_name="tournaments")
    results_by = models.CharField(
        max_length=16, choices=ResultsBy.choices, default=ResultsBy.TABLES
    )
    # Until the organizer chooses, `results_by` follows whether the event is a league.
    results_by_chosen = models.BooleanField(default=False)
    # Set by the first, so that an event with none never reads them.
    has_stand_ins = models.BooleanField(default=False)
    # Every random draw comes from this.
    seed = models.PositiveIntegerField(default=new_seed)
    seeded_by = models.CharField(max_length=16, choices=SeededBy.choices, default=SeededBy.LIST)
    # Whether it has any `qualifiers`, so that other events spend no query on them.
    has_qualifiers = models.BooleanField(default=False)

    venue = models.CharField(max_length=MAX_VENUE, blank=True)
    description = models.TextField(max_length=MAX_DESCRIPTION, blank=True)

    check_in = models.BooleanField(default=False)
    # Empty while self sign-up is closed.
    sign_up_key = models.CharField(max_length=64, blank=True)
    # Its own page has a button to sign up, which needs no key.
    public_sign_up = models.BooleanField(default=False)
    sign_up_cap = models.PositiveSmallIntegerField(null=True)
    sign_up_opens_at = models.DateTimeField(null=True)
    sign_up_closes_at = models.DateTimeField(null=True)
    waitlist = models.BooleanField(default=False)
    terms = models.TextField(max_length=MAX_TERMS, blank=True)

    # As the API has them. Amounts are whole numbers of the currency's minor unit.
    currency = models.CharField(max_length=3, default="USD")
    fee = models.JSONField(null=True)
    buy_back_fee = models.BigIntegerField(null=True)
    paid_only = models.BooleanField(default=False)
    prizes = models.JSONField(default=list)
    pots = models.JSONField(default=list)
    full_field = models.PositiveSmallIntegerField(null=True)
    round_prizes_to = models.BigIntegerField(default=1)

    no_show_minutes = models.PositiveSmallIntegerField(null=True)
    announcement = models.CharField(max_length=MAX_ANNOUNCEMENT, blank=True)
    # As the API has them, and the keys of those that have begun.
    breaks = models.JSONField(default=list)
    breaks_taken = models.JSONField(default=list)
    # The break that is being taken. It is kept here so that showing it costs a poll no query.
    break_name = models.CharField(max_length=MAX_NAME, blank=True)
    break_began_at = models.DateTimeField(null=True)
    break_ends_at = models.DateTimeField(null=True)

    starts_at = models.DateTimeField(null=True)
    closes_at = models.DateTimeField(null=True)
    started_at = models.DateTimeField(null=True)
    paused_at = models.DateTimeField(null=True)
    finished_at = models.DateTimeField(null=True)
    ended_early = models.BooleanField(default=False)
    # See `tournaments.engine.standings`. The default is for rows from before there were versions.
    ranking_version = models.PositiveSmallIntegerField(default=1)
    # Cached for the club's page: the names in first place, once it is finished.
    champions = models.JSONField(default=list)

    # Work is owed while these differ: each write raises the first, and the job the second.
    revision = models.PositiveIntegerField(default=0)
    planned_revision = models.PositiveIntegerField(default=0)
    # When a stage's clock will stop, which no write announces.
    wake_at = models.DateTimeField(null=True, db_index=True)

    class Meta:
        indexes = [models.Index(fields=["id"], condition=OWES_WORK, name="tournaments_owing_work")]

    def get_absolute_url(self) -> str:
        # Not reversed, because that would have the worker import every view.
        return f"/t/{self.pk}/"

    @property
    def event_parent(self) -> str:
        return self.pk

    @property
    def held_at(self) -> datetime:
        """`HELD_AT`, for an event that is already read."""
        return self.starts_at or self.started_at or self.created_at

    @property
    def hall(self) -> "Room | Tournament":
        """What has its `tables`, `closed_tables` and `table_codes`: its room, or else itself."""
        return self.room or self

    @property
    def hall_path(self) -> str:
        """Where the TV's and the poster's QR code leads. A private event shows only its tables."""
        return reverse("table-by-code" if self.private else "tournament-me", args=[self.pk])

    @property
    def sign_up_path(self) -> str:
        return reverse("tournament-sign-up", args=[self.pk, self.sign_up_key])

    @property
    def offers_sign_up(self) -> bool:
        """Now or on a day to come, so its link is worth sharing."""
        in_time = not self.sign_up_closes_at or timezone.now() < self.sign_up_closes_at
        return self.is_draft and bool(self.sign_up_key) and in_time

    @property
    def takes_sign_ups(self) -> bool:
        opened = not self.sign_up_opens_at or self.sign_up_opens_at <= timezone.now()
        return self.offers_sign_up and opened

    @property
    def anybody_signs_up(self) -> bool:
        return self.public_sign_up and not self.private

    @property
    def results_by_is_usual(self) -> bool:
        """Whether nobody has chosen it. The first release kept no note of a choice."""
        usual = (self.ResultsBy.TABLES, self.ResultsBy.OPPONENTS)
        return self.results_by in usual and not self.results_by_chosen

    @property
    def settled(self) -> bool:
        return self.revision == self.planned_revision

    @property
    def paused(self) -> bool:
        """An event can finish during a pause, and then has no clocks."""
        return self.paused_at is not None and self.status == self.Status.RUNNING

    @property
    def on_break(self) -> Break | None:
        if self.break_began_at and self.break_ends_at:
            return Break(self.break_name, self.break_began_at, self.break_ends_at)
        return None

    @property
    def planned_breaks(self) -> list[PlannedBreak]:
        return list(map(PlannedBreak.read, self.breaks))

    @property
    def breaks_to_come(self) -> list[PlannedBreak]:
        """Without any whose time was over before the start."""
        if not self.breaks or self.status == self.Status.FINISHED:
            return []
        start = self.started_at or timezone.now()
        return [
            each
            for each in self.planned_breaks
            if each.key not in self.breaks_taken
            and not (each.starts_at and each.starts_at + each.length <= start)
        ]

    @property
    def overdue_breaks(self) -> list[tuple[datetime, PlannedBreak]]:
        """Those whose time has come and which the sweep has yet to begin, each with that time."""
        due = [
            (max(each.starts_at, self.started_at), each)
            for each in self.breaks_to_come
            if self.started_at and each.starts_at and each.starts_at <= timezone.now()
        ]
        return sorted(due, key=lambda pair: pair[0])

    @property
    def clock_stopped_at(self) -> datetime | None:
        """Since when a pause or a break has stopped the stage's clock."""
        moments = [self.paused_at, self.break_began_at, *(at for at, _ in self.overdue_breaks)]
        return min(filter(None, moments), default=None)

    @property
    def takes_money(self) -> bool:
        return bool(self.fee or self.buy_back_fee or self.pots)

    @property
    def has_money(self) -> bool:
        return self.takes_money or bool(self.prizes)

    @property
    def is_draft(self) -> bool:
        return self.status == self.Status.DRAFT


class Stage(Record):
    tournament = models.ForeignKey(
        Tournament, models.CASCADE, db_index=False, related_name="stages"
    )
    number = models.PositiveSmallIntegerField()
    format = models.CharField(max_length=40)
    options = models.JSONField(default=dict)
    # Overrides of the tournament's rules, and further ones for a final and for a losers' bracket.
    rules = models.JSONField(default=dict)
    final_rules = models.JSONField(default=dict)
    losers_rules = models.JSONField(default=dict)
    best_of = models.PositiveSmallIntegerField(default=1)
    aggregate = models.PositiveSmallIntegerField(null=True)
    take = models.PositiveSmallIntegerField(null=True)
    tie_breaks = models.JSONField(default=list)
    review = models.BooleanField(default=False)

    # Entry ids by round, and wins by entry id. The history holds the reasons.
    resting = models.JSONField(default=dict)
    bonus_wins = models.JSONField(default=dict)
    # In a league, by round: the new time of a night that the desk has moved.
    moved_rounds = models.JSONField(default=dict)

    # As in `tournaments.engine.planning.state.StageState`.
    arranged = models.JSONField(default=dict)
    left_before_cut = models.JSONField(null=True)
    entrants = models.JSONField(null=True)
    complete = models.BooleanField(default=False)
    stopped = models.BooleanField(default=False)
    # A pause moves this on by its own length.
    clock_started_at = models.DateTimeField(null=True)
    # Stored once time is up, so that setting the computer's clock back cannot undo that.
    minutes_played = models.FloatField(null=True)

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["tournament", "number"], name="one_stage_a_number")
        ]

    def __str__(self) -> str:
        return self.kind.label

    @property
    def kind(self) -> Format:
        return FORMATS[self.format](**self.options)

    @property
    def begun(self) -> bool:
        return self.entrants is not None

    @property
    def schedule(self) -> dict[str, Any] | None:
        """Set if the stage is a league."""
        schedule: dict[str, Any] | None = self.options.get("schedule")
        return schedule

    @property
    def next_stage_at(self) -> datetime | None:
        text = self.options.get("next_stage_at")
        return datetime.fromisoformat(text) if text else None

    @property
    def max_stand_ins(self) -> int | None:
        most: int | None = self.options.get("max_stand_ins")
        return most

    @property
    def expects_stand_ins(self) -> bool:
        """A league does, unless it allows none. So does any stage that has a cap."""
        return bool(self.schedule if self.max_stand_ins is None else self.max_stand_ins)

    @property
    def ends_at(self) -> datetime | None:
        text = self.options.get("ends_at")
        return datetime.fromisoformat(text) if text else None
