from django.db import models

from scorekeeper.models import Player
from scorekeeper.models.base import Record
from scorekeeper.names import MAX_NAME, shown_name
from tournaments.models.tournaments import Tournament

MAX_CONTACT = 200


class Entry(Record):
    """A team, or one player. It keeps its id through every stage."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="entries")
    name = models.CharField(max_length=MAX_NAME)
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="entries")
    partner = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="partner_entries")
    # Never shown to the public.
    contact = models.CharField(max_length=MAX_CONTACT, blank=True)
    external_id = models.CharField(max_length=200, blank=True)
    seed = models.PositiveIntegerField()
    # Only those who have checked in are drawn.
    checked_in = models.BooleanField(default=True)
    withdrawn = models.BooleanField(default=False)
    # It plays any match that it is in, and is left out of later draws and cuts.
    gone_home = models.BooleanField(default=False)
    # On the waitlist: it has no place yet, and owes nothing.
    waiting = models.BooleanField(default=False)
    # A single who has asked the desk to find them a partner.
    wants_partner = models.BooleanField(default=False)
    division = models.CharField(max_length=MAX_NAME, blank=True)
    pinned_table = models.PositiveSmallIntegerField(null=True)

    class Meta:
        ordering = ["seed"]
        verbose_name_plural = "entries"

    def __str__(self) -> str:
        return shown_name(self.name)

    @property
    def players(self) -> list[Player]:
        return [player for player in (self.player, self.partner) if player]

    @property
    def player_names(self) -> list[str]:
        return [player.name for player in self.players]
