"""Payments, payouts and the books."""

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from scorekeeper.models import Role
from scorekeeper.names import MAX_REASON
from scorekeeper.web.api.fields import Choice, TextOrNull, effects_field, name_field, texts
from scorekeeper.web.api.operations import lists, reads, writes
from scorekeeper.web.api.parsing import Example, ResponseSerializer, StrictSerializer
from tournaments.models import Payment
from tournaments.models.money import MAX_AMOUNT
from tournaments.money.queries.accounts import account_of, overpayment_warnings
from tournaments.money.queries.treasury import Treasury, read_treasury
from tournaments.money.services import payments, payouts
from tournaments.running.api.base import TournamentEndpoint
from tournaments.running.api.money_settings import amount_field
from tournaments.running.queries.snapshot import find_entry


class NewPaymentSerializer(StrictSerializer):
    amount = amount_field(-MAX_AMOUNT, help_text="Below zero for a refund.")
    method = Choice(Payment.Method.values)
    pot = name_field(required=False, allow_blank=True, help_text="Its name. By default, the fees.")
    note = serializers.CharField(max_length=MAX_REASON, required=False, allow_blank=True)

    example: Example = {"amount": 5000, "method": "cash"}


class PaymentSerializer(ResponseSerializer, NewPaymentSerializer):
    sometimes = ("warnings", "effects")

    id = serializers.CharField()
    entry = serializers.CharField(source="entry_id")
    pot = TextOrNull()
    taken_by = serializers.CharField()
    created_at = serializers.DateTimeField()
    warnings = texts(help_text="With a new one: whether the entry has now paid too much.")
    effects = effects_field()


class BalanceSerializer(ResponseSerializer):
    entry = serializers.CharField()
    price = serializers.IntegerField(help_text="Its fee, and its buy-backs.")
    paid = serializers.IntegerField(help_text="Less refunds, and apart from pots.")
    owes = serializers.IntegerField()
    in_pots = serializers.DictField(child=serializers.IntegerField(), help_text="By pot's name.")
    refund_due = serializers.IntegerField(help_text="From fees and pots together.")


class PayoutSerializer(ResponseSerializer):
    entry = serializers.CharField()
    amount = serializers.IntegerField()


class PrizeShareSerializer(PayoutSerializer):
    prizes = texts(source="names", help_text="The prizes that were pooled to make it, or its pot.")
    shared = serializers.BooleanField()


class PotTotalSerializer(ResponseSerializer):
    name = serializers.CharField(source="pot.name")
    total = serializers.IntegerField(help_text="What is played for.")


class MoneySerializer(ResponseSerializer):
    currency = serializers.CharField()
    collected = serializers.IntegerField(help_text="Fees less refunds. Pots stay out of it.")
    owed = serializers.IntegerField()
    refunds_due = serializers.IntegerField(
        source="fees_to_refund", help_text="Fees of entries that owe nothing."
    )
    prizes = serializers.IntegerField(help_text="Those won. Before any result, all on offer.")
    house = serializers.IntegerField(help_text="`collected`, less `prizes` and `refunds_due`.")
    final = serializers.BooleanField(help_text="Until it is true, payouts are provisional.")
    payouts = PayoutSerializer(many=True, help_text="Prizes and pots together, largest first.")
    awards = PrizeShareSerializer(many=True, help_text="What the payouts are made of.")
    handed_over = PayoutSerializer(many=True)
    pots = PotTotalSerializer(many=True)

    example: Example = {
        "currency": "USD",
        "collected": 40000,
        "owed": 0,
        "refunds_due": 0,
        "prizes": 25000,
        "house": 15000,
        "final": True,
        "payouts": [{"entry": "e4n2t6r3y5a7c2e3", "amount": 25000}],
        "awards": [
            {"entry": "e4n2t6r3y5a7c2e3", "amount": 25000, "prizes": ["1st place"], "shared": False}
        ],
        "handed_over": [],
        "pots": [],
    }

    @classmethod
    def write(cls, treasury: Treasury, /, **given: object) -> dict[str, object]:
        rows = treasury.payouts
        return super().write(
            treasury.books,
            currency=treasury.tournament.currency,
            payouts=[PayoutSerializer.write(row) for row in rows if row.amount],
            handed_over=[
                PayoutSerializer.write(row, amount=row.handed_over)
                for row in rows
                if row.handed_over
            ],
        )


class HandOverSerializer(StrictSerializer):
    handed_over = amount_field(0, help_text="All that the entry now holds of its winnings.")

    example: Example = {"handed_over": 25000}


class Money(TournamentEndpoint):
    @reads("get_money", MoneySerializer, public=False)
    def get(self, request: Request, id: str) -> Response:
        """The totals, and who wins what. It does not say who paid."""
        self.require(Role.READER)
        return Response(MoneySerializer.write(read_treasury(self.tournament)))


class Balances(TournamentEndpoint):
    @lists("list_balances", BalanceSerializer, public=False)
    def get(self, request: Request, id: str) -> Response:
        """Each entry's, in seed order. It takes a read-write token."""
        self.require(Role.SCORER)
        treasury = read_treasury(self.tournament)
        return self.page(
            treasury.books.accounts,
            lambda each: BalanceSerializer.write(each, refund_due=treasury.refund_due(each.entry)),
        )


class Payments(TournamentEndpoint):
    @lists("list_payments", PaymentSerializer, public=False)
    def get(self, request: Request, id: str, entry: str) -> Response:
        """Oldest first. It takes a read-write token."""
        self.require(Role.SCORER)
        return self.page(find_entry(self.tournament, entry).payments.all())

    @writes("record_payment", NewPaymentSerializer, {201: PaymentSerializer}, dry_run=True)
    def post(self, request: Request, id: str, entry: str) -> Response:
        """A payment is never edited or deleted. To undo one, record a refund."""
        payment = payments.record_payment(self.actor, id, entry, **self.given)
        warnings = overpayment_warnings(self.tournament, account_of(self.tournament, entry))
        return Response(PaymentSerializer.write(payment, warnings=warnings), 201)


class EntryPayout(TournamentEndpoint):
    @writes("hand_over_payout", HandOverSerializer, MoneySerializer)
    def put(self, request: Request, id: str, entry: str) -> Response:
        """Tick an entry's winnings as handed over. A lower total records that some came back."""
        payouts.set_handed_over(self.actor, id, entry, self.given["handed_over"])
        return Response(MoneySerializer.write(read_treasury(self.tournament)))
