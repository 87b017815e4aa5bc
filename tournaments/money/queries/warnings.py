"""What the desk must know about money. For staff only."""

from collections.abc import Iterator

from scorekeeper.wording import bidi_safe
from tournaments.engine.money.prizes import Pot, Prize
from tournaments.models import Tournament
from tournaments.money.amounts import show_amount
from tournaments.money.queries.accounts import unpaid_for_the_draw
from tournaments.money.queries.treasury import Payout, Treasury, read_treasury


def money_warnings(tournament: Tournament) -> list[str]:
    """Before the start, what would go wrong at it. Later, what corrections have undone."""
    if not tournament.has_money:
        return []
    if tournament.is_draft:
        treasury = read_treasury(tournament)
        found = [_left_out(tournament), treasury.shortfall, *_out_of_reach(treasury)]
        return list(filter(None, found))
    if not tournament.hand_overs.exists():
        return []
    return [_corrected(each, tournament.currency) for each in read_treasury(tournament).corrected]


def _left_out(tournament: Tournament) -> str:
    names = ", ".join(bidi_safe(each.name) for each in unpaid_for_the_draw(tournament) if each.owes)
    return names and f"Not paid, and so left out of the draw: {names}."


def _out_of_reach(treasury: Treasury) -> Iterator[str]:
    """Prizes and pots that nobody could win."""
    terms, stages = treasury.books.terms, treasury.snapshot.stages
    with_consolation = {each.number for each in stages if each.options.get("consolation")}
    offered: list[Prize | Pot] = [*terms.prizes, *terms.pots]
    for each in offered:
        counted = {each.contest.stage} if each.contest.stage else with_consolation
        if each.contest.measure == "consolation" and not counted & with_consolation:
            yield f"“{bidi_safe(each.name)}” is for a consolation, and there is none."
    divisions = {"", *(account.division for account in treasury.accounts)}
    for prize in terms.prizes:
        if prize.division not in divisions:
            yield f"“{bidi_safe(prize.name)}” is for a division that nobody is in yet."


def _corrected(payout: Payout, currency: str) -> str:
    if payout.overpaid:
        return f"{bidi_safe(payout.name)} was overpaid by {show_amount(payout.overpaid, currency)}."
    return f"{bidi_safe(payout.name)} is owed {show_amount(payout.to_hand_over, currency)} more."
