"""Payments, balances and payouts as rows. For staff only."""

from collections.abc import Callable, Iterator
from functools import partial

from scorekeeper.access.actors import Actor, require_role
from scorekeeper.errors import NotFoundError
from scorekeeper.files.downloads import Rows
from scorekeeper.models import Role
from tournaments.models import Tournament
from tournaments.money.amounts import in_major_units
from tournaments.money.queries.treasury import Treasury, read_treasury

Amount = Callable[[int], object]


def money_rows(actor: Actor, tournament: Tournament, what: str, kind: str) -> Rows:
    """A spreadsheet gets amounts such as 25.00. JSON gets minor units, as the API has them."""
    require_role(actor, Role.SCORER, tournament.club_id)
    if what not in MONEY_EXPORTS:
        raise NotFoundError(f"The exports of money are {', '.join(MONEY_EXPORTS)}.")
    amount: Amount = (
        int if kind == "json" else partial(in_major_units, currency=tournament.currency)
    )
    headings, *rows = MONEY_EXPORTS[what](read_treasury(tournament), amount)
    return [[*headings, "currency"], *([*row, tournament.currency] for row in rows)]


def _payments(treasury: Treasury, amount: Amount) -> Iterator[list[object]]:
    zone = treasury.tournament.club.zone
    yield ["time", "name", "pot", "method", "taken_by", "note", "amount"]
    for each in treasury.tournament.payments.all():
        yield [
            each.created_at.astimezone(zone).isoformat(timespec="seconds"),
            treasury.snapshot.names.get(each.entry_id or "", "A removed entry"),
            *(each.pot or None, each.method, each.taken_by, each.note or None, amount(each.amount)),
        ]


def _balances(treasury: Treasury, amount: Amount) -> Iterator[list[object]]:
    yield ["name", "price", "paid", "owes", "in_pots", "refund_due"]
    for each in treasury.accounts:
        refund = treasury.refund_due(each.entry)
        figures = (each.price, each.paid, each.owes, sum(each.in_pots.values()), refund)
        yield [each.name, *map(amount, figures)]


def _payouts(treasury: Treasury, amount: Amount) -> Iterator[list[object]]:
    yield ["name", "won_for", "final", "amount", "handed_over", "to_hand_over", "overpaid"]
    for each in treasury.payouts:
        figures = (each.amount, each.handed_over, each.to_hand_over, each.overpaid)
        yield [each.name, each.won_for or None, treasury.books.final, *map(amount, figures)]


MONEY_EXPORTS = {"payments": _payments, "balances": _balances, "payouts": _payouts}
