"""One tap at the door."""

from scorekeeper.access.actors import Actor
from scorekeeper.models import Role
from tournaments.entries.services.entries import change_entry
from tournaments.money.services.payments import record_payment
from tournaments.running.services.advancing import directing


def take_at_the_door(
    actor: Actor, tournament_id: str, entry_id: str, amount: int, method: str, pot: str, seen: int
) -> None:
    """Take any fee and check the entry in, or do neither. Joining a pot checks nobody in."""
    with directing(actor, tournament_id, Role.SCORER):
        if amount:
            record_payment(actor, tournament_id, entry_id, amount, method, pot, seen=seen)
        if not pot:
            change_entry(actor, tournament_id, entry_id, checked_in=True)
