from django.db import models
from django.urls import reverse

from scorekeeper.ids import digest, new_id
from tournaments.models.rooms import Room
from tournaments.models.tournaments import Tournament

SHORT_CODE_DIGITS = 8


class Code(models.Model):
    """The secret on a table's QR card. It is stored as it is, so the card can be printed again."""

    table = models.PositiveSmallIntegerField()
    code = models.CharField(max_length=16, unique=True, default=new_id)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return f"Table {self.table}"

    def get_absolute_url(self) -> str:
        return reverse("table", args=[self.code])

    @property
    def short_code(self) -> str:
        """What a player types in place of scanning. It is replaced whenever `code` is."""
        return str(int(digest(self.code), 16))[-SHORT_CODE_DIGITS:]

    @property
    def spaced_short_code(self) -> str:
        return f"{self.short_code[:4]} {self.short_code[4:]}"


class TableCode(Code):
    """Opens one tournament's games."""

    tournament = models.ForeignKey(
        Tournament, models.CASCADE, db_index=False, related_name="table_codes"
    )

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["tournament", "table"], name="one_code_a_table")
        ]

    @property
    def closed(self) -> bool:
        return self.table in self.tournament.closed_tables


class RoomCode(Code):
    """Opens the games of every tournament in a room."""

    room = models.ForeignKey(Room, models.CASCADE, db_index=False, related_name="table_codes")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["room", "table"], name="one_code_a_room_table")
        ]

    @property
    def closed(self) -> bool:
        return self.table in self.room.closed_tables
