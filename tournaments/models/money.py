from django.db import models

from scorekeeper.models.base import Record
from scorekeeper.names import MAX_NAME, MAX_REASON
from tournaments.models.entries import Entry
from tournaments.models.tournaments import Tournament

# In the currency's minor unit. Any sum of them is still exact in JavaScript.
MAX_AMOUNT = 10**11
MAX_PRIZES = 100
MAX_POTS = 10
MAX_HOW_TO_PAY = 300


class Payment(Record):
    """Money taken from an entry. It is never edited: a refund is another, below zero."""

    class Method(models.TextChoices):
        CASH = "cash"
        CARD = "card"
        TRANSFER = "transfer"
        OTHER = "other"

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="payments")
    # None once the entry has been refunded and removed. The cash box still saw the money.
    entry = models.ForeignKey(Entry, models.SET_NULL, null=True, related_name="payments")
    amount = models.BigIntegerField()
    method = models.CharField(max_length=16, choices=Method.choices)
    # A pot's name. Empty for the entry's fees.
    pot = models.CharField(max_length=MAX_NAME, blank=True)
    note = models.CharField(max_length=MAX_REASON, blank=True)
    taken_by = models.CharField(max_length=120)

    class Meta:
        ordering = ["created_at", "id"]

    def __str__(self) -> str:
        return "Refund" if self.amount < 0 else "Payment"


class HandOver(Record):
    """Winnings given to an entry, or below zero taken back. It is never edited."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="hand_overs")
    entry = models.ForeignKey(Entry, models.CASCADE, related_name="hand_overs")
    amount = models.BigIntegerField()
    handed_by = models.CharField(max_length=120)

    class Meta:
        ordering = ["created_at", "id"]
