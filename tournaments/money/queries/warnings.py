"""What the desk must know about money. For staff only."""

from scorekeeper.wording import bidi_safe
from tournaments.models import Tournament
from tournaments.money.amounts import show_amount
from tournaments.money.queries.accounts import unpaid_for_the_draw
from tournaments.money.queries.treasury import Payout, read_treasury


def money_warnings(tournament: Tournament) -> list[str]:
    """Before the start, any shortfall and who is left out. Later, what corrections have undone."""
    if not tournament.has_money:
        return []
    if tournament.is_draft:
        return list(filter(None, [_left_out(tournament), read_treasury(tournament).shortfall]))
    if not tournament.hand_overs.exists():
        return []
    return [_corrected(each, tournament.currency) for each in read_treasury(tournament).corrected]


def _left_out(tournament: Tournament) -> str:
    names = ", ".join(bidi_safe(each.name) for each in unpaid_for_the_draw(tournament) if each.owes)
    return names and f"Not paid, and so left out of the draw: {names}."


def _corrected(payout: Payout, currency: str) -> str:
    if payout.overpaid:
        return f"{bidi_safe(payout.name)} was overpaid by {show_amount(payout.overpaid, currency)}."
    return f"{bidi_safe(payout.name)} is owed {show_amount(payout.to_hand_over, currency)} more."
