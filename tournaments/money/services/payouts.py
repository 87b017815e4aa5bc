"""Ticking winnings as handed over."""

from scorekeeper.access.actors import Actor
from scorekeeper.errors import ConflictError
from scorekeeper.models import Role
from scorekeeper.wording import bidi_safe
from scorekeeper.writing import record
from tournaments.money.amounts import show_amount
from tournaments.money.queries.books import read_books
from tournaments.money.queries.treasury import handed_over
from tournaments.running.queries.snapshot import find_entry, read_snapshot
from tournaments.running.services.advancing import directing


def set_handed_over(actor: Actor, tournament_id: str, entry_id: str, total: int) -> bool:
    """Record that the entry now holds `total` of its winnings. False if that was so already."""
    with directing(actor, tournament_id, Role.SCORER) as tournament:
        entry, currency = find_entry(tournament, entry_id), tournament.currency
        if not (more := total - handed_over(tournament)[entry.pk]):
            return False
        if more > 0 and total > (won := read_books(read_snapshot(tournament)).payouts[entry.pk]):
            wins = f"{bidi_safe(entry.name)} wins {show_amount(won, currency)} as things now stand"
            raise ConflictError(f"{wins}, not {show_amount(total, currency)}.")
        tournament.hand_overs.create(entry=entry, amount=more, handed_by=actor.name)
        kind = "payout.handed_over" if more > 0 else "payout.taken_back"
        after = {"amount": more, "currency": currency}
        record(actor, tournament, kind, entry.name, subject=entry.pk, after=after)
        return True
