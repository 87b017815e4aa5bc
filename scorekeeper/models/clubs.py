from zoneinfo import ZoneInfo

from django.db import models
from django.urls import reverse

from scorekeeper.ids import ID_LENGTH
from scorekeeper.models.accounts import User
from scorekeeper.models.base import NamedRecord, Record

# Made by a command on the server, or before makers were recorded.
UNKNOWN_MAKER = ""


class Role(models.IntegerChoices):
    """Each may do all that those below it may."""

    READER = 1, "Reader"
    SCORER = 2, "Scorer"
    DIRECTOR = 3, "Director"
    OWNER = 4, "Owner"

    @property
    def word(self) -> str:
        return self.name.lower()


class Grant(Record):
    """A way in to a club, which ends when its maker could no longer make it."""

    # The id of an account or of a token.
    made_by = models.CharField(max_length=ID_LENGTH, blank=True, default=UNKNOWN_MAKER)

    # A club's file must open no door, and make no server call an address.
    travels = False

    class Meta:
        abstract = True


class Club(NamedRecord):
    time_zone = models.CharField(max_length=64, default="UTC")
    trick_word = models.CharField(
        max_length=8, choices=[("tricks", "Tricks"), ("books", "Books")], default="tricks"
    )
    # Set while it is on another computer, and so is read-only here.
    away_since = models.DateTimeField(null=True)
    has_quotas = models.BooleanField(default=False)
    # The id of the account whose quotas it counts against, even if another now owns it.
    made_by = models.CharField(max_length=ID_LENGTH, blank=True, default=UNKNOWN_MAKER)

    def get_absolute_url(self) -> str:
        return reverse("club", args=[self.pk])

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    @property
    def house_words(self) -> dict[str, object]:
        """The first layer of rules for every game that the club plays."""
        return {"trick_word": self.trick_word}


class Membership(Record):
    club = models.ForeignKey(Club, models.CASCADE, related_name="memberships")
    user = models.ForeignKey(User, models.CASCADE, related_name="memberships")
    role = models.PositiveSmallIntegerField(choices=Role.choices)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["club", "user"], name="one_role_a_club")]


class Invitation(Grant):
    """A one-time link. With no club, it only makes an account."""

    digest = models.CharField(max_length=64, unique=True)
    club = models.ForeignKey(Club, models.CASCADE, null=True, related_name="invitations")
    role = models.PositiveSmallIntegerField(choices=Role.choices)
    expires_at = models.DateTimeField()


class ApiToken(Grant, NamedRecord):
    club = models.ForeignKey(Club, models.CASCADE, related_name="tokens")
    digest = models.CharField(max_length=64, unique=True)
    can_write = models.BooleanField()


class RuleSet(NamedRecord):
    """Rules that a club has saved under a name. Games copy them, so they may change freely."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="rule_sets")
    rules = models.JSONField()

    class Meta:
        ordering = ["name"]
        constraints = [models.UniqueConstraint(fields=["club", "name"], name="one_rule_set_a_name")]
