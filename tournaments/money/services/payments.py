"""Taking money and refunding it, and what unpaid fees or unrefunded money stand in the way of."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from django.db.models import Sum
from django.utils import dateformat

from scorekeeper.access.actors import Actor
from scorekeeper.errors import ConflictError, InvalidError
from scorekeeper.models import Role
from scorekeeper.names import folded
from scorekeeper.wording import bidi_safe
from scorekeeper.writing import later, record
from tournaments.models import Entry, Payment, Tournament
from tournaments.money.amounts import show_amount
from tournaments.money.queries.accounts import read_accounts, unpaid_for_the_draw
from tournaments.running.queries.snapshot import Snapshot, find_entry
from tournaments.running.services.advancing import directing


def record_payment(
    actor: Actor,
    tournament_id: str,
    entry_id: str,
    amount: int,
    method: str,
    pot: str = "",
    note: str = "",
    seen: int | None = None,
) -> Payment:
    """Record a payment, or with `amount` below zero a refund.

    `seen` is how many of the entry's payments the caller's screen knew of. If there is one more
    by now, a colleague may have taken this very money, and it is refused.
    """
    with directing(actor, tournament_id, Role.SCORER) as tournament:
        entry, pot = find_entry(tournament, entry_id), _find_pot(tournament, pot)
        earlier, currency = list(entry.payments.all()), tournament.currency
        if seen is not None and len(earlier) > seen:
            raise ConflictError(_already_recorded(tournament, entry, earlier[-1]))
        if not amount:
            raise InvalidError("The amount cannot be nothing.", "amount")
        if -amount > (paid := sum(each.amount for each in earlier if each.pot == pot)):
            into = f" for {bidi_safe(pot)}" if pot else ""
            message = f"{bidi_safe(entry.name)} has paid {show_amount(paid, currency)}{into}"
            raise InvalidError(f"{message}, and a refund cannot be more than that.", "amount")
        payment = tournament.payments.create(
            entry=entry, amount=amount, method=method, pot=pot, note=note, taken_by=actor.name
        )
        kind = "payment.taken" if amount > 0 else "payment.refunded"
        after = {"id": payment.pk, "amount": amount, "currency": currency, "method": method}
        record(
            actor, tournament, kind, *filter(None, [entry.name, pot]), subject=entry.pk, after=after
        )
        return payment


@contextmanager
def leaving_out_the_unpaid(actor: Actor, tournament: Tournament) -> Iterator[set[str]]:
    """Under `paid_only`, check out those who owe. The block is given their ids."""
    unpaid = unpaid_for_the_draw(tournament)
    ids = {each.entry for each in unpaid}
    later(partial(tournament.entries.filter(pk__in=ids).update, checked_in=False))
    # One that has withdrawn is checked out too, or it could be brought back without paying.
    for each in (each for each in unpaid if each.owes):
        after = {"amount": each.owes, "currency": tournament.currency}
        record(actor, tournament, "payment.missing", each.name, subject=each.entry, after=after)
    try:
        yield ids
    except InvalidError as error:
        if not unpaid:
            raise
        why = f"Those who have not paid are left out: {len(unpaid)} of them."
        raise InvalidError(f"{error.message} {why}", *error.path) from error


def require_paid(snapshot: Snapshot, entries: Sequence[Entry]) -> None:
    """Refuse a late check-in under `paid_only`."""
    if not (tournament := snapshot.tournament).paid_only:
        return
    accounts = read_accounts(snapshot)
    for entry in entries:
        if lacking := accounts[entry.pk].to_pay:
            amount = show_amount(lacking, tournament.currency)
            owing = f"{bidi_safe(entry.name)} has {amount} to pay"
            raise ConflictError(f"{owing}, and only those who have paid are drawn.")


def require_refunded(tournament: Tournament, entry: Entry) -> None:
    """Refuse to remove an entry whose money is still in the books."""
    if held := entry.payments.aggregate(total=Sum("amount"))["total"]:
        paid = f"{bidi_safe(entry.name)} has paid {show_amount(held, tournament.currency)}"
        raise ConflictError(f"{paid}. Refund that first, or withdraw the entry instead.")


def _find_pot(tournament: Tournament, name: str) -> str:
    pots = {"": ""} | {folded(pot["name"]): str(pot["name"]) for pot in tournament.pots}
    if folded(name) not in pots:
        raise InvalidError(f"The tournament has no pot called “{bidi_safe(name)}”.", "pot")
    return pots[folded(name)]


def _already_recorded(tournament: Tournament, entry: Entry, last: Payment) -> str:
    at = dateformat.format(last.created_at.astimezone(tournament.club.zone), "g:i a")
    amount, name = show_amount(abs(last.amount), tournament.currency), bidi_safe(entry.name)
    did = f"took {amount} from {name}" if last.amount > 0 else f"refunded {amount} to {name}"
    what_for = f" for {bidi_safe(last.pot)}" if last.pot else ""
    return f"{last.taken_by} already {did}{what_for} at {at} This tap recorded nothing more."
