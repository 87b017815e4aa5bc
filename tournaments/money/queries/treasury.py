"""The books as the desk and the treasurer see them. For staff only."""

from collections import Counter
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from django.db.models import Sum

from scorekeeper.names import a_to_z
from tournaments.engine.money.books import Account
from tournaments.models import Payment, Tournament
from tournaments.money.amounts import show_amount
from tournaments.money.queries.books import read_books
from tournaments.money.queries.prize_list import won_for
from tournaments.running.queries.snapshot import Snapshot, find_entry, read_snapshot


class Payout(NamedTuple):
    entry: str
    name: str
    won_for: str
    amount: int
    handed_over: int

    @property
    def to_hand_over(self) -> int:
        return max(0, self.amount - self.handed_over)

    @property
    def overpaid(self) -> int:
        return max(0, self.handed_over - self.amount)


class RefundDue(NamedTuple):
    entry: str
    name: str
    # Empty for the entry's fees.
    pot: str
    amount: int


class MethodTotal(NamedTuple):
    """Fees and pots together, as they lie in the cash box."""

    method: str
    taken: int
    refunded: int

    @property
    def net(self) -> int:
        return self.taken - self.refunded


class Statement(NamedTuple):
    """One entry's money."""

    account: Account
    payments: list[Payment]
    refunds_due: list[RefundDue]

    @property
    def expects_refund(self) -> bool:
        return bool(self.refunds_due or (self.payments and not self.account.to_pay))

    @property
    def likely_next(self) -> dict[str, object]:
        """The payment or the refund that the desk has most likely come to record."""
        if not self.expects_refund:
            return {"amount": self.account.to_pay or None}
        last = self.payments[-1]
        if self.refunds_due:
            pot, amount = self.refunds_due[0].pot, self.refunds_due[0].amount
        elif self.account.paid_over:
            pot, amount = "", self.account.paid_over
        else:
            pot, amount = last.pot, last.amount
        return {"amount": amount if amount > 0 else None, "pot": pot, "method": last.method}


class Treasury:
    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot, self.tournament = snapshot, snapshot.tournament
        self.books = read_books(snapshot)

    @cached_property
    def accounts(self) -> list[Account]:
        """A to Z."""
        return sorted(self.books.accounts, key=lambda account: a_to_z(account.name))

    @cached_property
    def owing(self) -> list[Account]:
        return [account for account in self.accounts if account.owes]

    @cached_property
    def paid_over(self) -> list[Account]:
        """With no fee, whatever is paid is a gift, and not too much."""
        return [account for account in self.accounts if account.paid_over and account.price]

    @cached_property
    def payouts(self) -> list[Payout]:
        """The winners, and then any who were handed what a correction has since taken away."""
        handed, prizes = handed_over(self.tournament), won_for(self.books)
        return [
            Payout(e, self.snapshot.names[e], prizes.get(e, ""), self.books.payouts[e], handed[e])
            for e in dict.fromkeys([*prizes, *handed])
        ]

    @property
    def handed_over(self) -> int:
        return sum(each.handed_over for each in self.payouts)

    @cached_property
    def corrected(self) -> list[Payout]:
        """Those who have been handed an amount that is no longer theirs."""
        return [each for each in self.payouts if each.handed_over not in (0, each.amount)]

    @cached_property
    def refunds_due(self) -> list[RefundDue]:
        due = {"": self.books.refunds_due} | {p.pot.name: p.refunds_due for p in self.books.pots}
        return [
            RefundDue(account.entry, account.name, pot, amounts[account.entry])
            for account in self.accounts
            for pot, amounts in due.items()
            if account.entry in amounts
        ]

    def refunds_due_to(self, entry_id: str) -> list[RefundDue]:
        return [due for due in self.refunds_due if due.entry == entry_id]

    def refund_due(self, entry_id: str) -> int:
        return sum(due.amount for due in self.refunds_due_to(entry_id))

    @cached_property
    def by_method(self) -> list[MethodTotal]:
        """Of the methods that were used."""
        totals: Counter[tuple[str, bool]] = Counter()
        for method, amount in self.tournament.payments.values_list("method", "amount"):
            totals[method, amount > 0] += abs(amount)
        rows = (MethodTotal(m, totals[m, True], totals[m, False]) for m in Payment.Method.values)
        return [row for row in rows if row.taken or row.refunded]

    @cached_property
    def shortfall(self) -> str:
        """A warning, if the fees would not cover the prizes even with nothing left owing."""
        paid_up = [replace(each, paid=each.paid + each.owes) for each in self.books.accounts]
        if (house := replace(self.books, accounts=paid_up).house) >= 0:
            return ""
        short = show_amount(-house, self.tournament.currency)
        even = ", even once everybody has paid" if self.books.owed else ""
        prizes = "The prizes" if self.books.final else "So far the prizes"
        return f"{prizes} come to {short} more than the fees{even}. A sponsor must cover that."


def read_treasury(tournament: Tournament) -> Treasury:
    return Treasury(read_snapshot(tournament))


def read_statement(tournament: Tournament, entry_id: str) -> Statement:
    # Before the figures, so that a page never vouches for a payment that they leave out.
    payments = list(find_entry(tournament, entry_id).payments.all())
    treasury = read_treasury(tournament)
    account = next(each for each in treasury.books.accounts if each.entry == entry_id)
    return Statement(account, payments, treasury.refunds_due_to(entry_id))


def handed_over(tournament: Tournament) -> Counter[str]:
    """By entry id, for those who hold any winnings."""
    totals = tournament.hand_overs.values_list("entry").annotate(total=Sum("amount"))
    return +Counter(dict(totals.order_by("entry")))
