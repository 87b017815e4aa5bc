"""Bidding restrictions: bids that are possible, but that the rules in force forbid."""

from collections.abc import Iterator

from rules.hand import Hand
from rules.options import Rules
from rules.sheet import Sheet

SUICIDE_MINIMUM = 4


def may_bid_blind(sheet: Sheet, side: int) -> bool:
    return max(sheet.scores) - sheet.scores[side] >= sheet.rules.blind_deficit


def broken_restrictions(sheet: Sheet, hand: Hand) -> Iterator[str]:
    """Cite each rule that the hand's bids break, as the sheet stood before it."""
    if not hand.bids:
        return
    rules = sheet.rules
    for side in range(rules.sides):
        blind = side in hand.blind or "blind_nil" in hand.bids[side]
        if blind and not may_bid_blind(sheet, side):
            yield (
                f"A side must be {rules.blind_deficit} points behind to bid blind, "
                f"and this one is {max(sheet.scores) - sheet.scores[side]} behind."
            )
        yield from _broken_by_side(rules, hand, side)

    total = sum(hand.contract(side) or 0 for side in range(rules.sides))
    if total < rules.min_table_bid:
        yield f"The bids add up to {total}. Below {rules.min_table_bid} the hand is dealt again."
    if rules.bidding == "mirror" and _deals_thirteen_spades(rules) and total != 13:
        yield f"In Mirror all bid the spades they hold, so the bids add up to 13, not {total}."


def _deals_thirteen_spades(rules: Rules) -> bool:
    added = any(not card.endswith("S") for card in rules.above_the_ace)
    removed = any(card.endswith("S") for card in rules.cards_removed)
    return rules.players == 4 and not added and not removed


def _broken_by_side(rules: Rules, hand: Hand, side: int) -> Iterator[str]:
    contract = hand.contract(side)
    if rules.bidding == "suicide" and rules.partners > 1:
        one_nil = len(hand.nils(side)) == 1
        if not one_nil or (contract or 0) < SUICIDE_MINIMUM:
            yield f"In Suicide one partner bids nil and the other {SUICIDE_MINIMUM} or more."
    if contract is None:
        return
    if side in hand.blind and contract < rules.blind_bid_min:
        yield f"A blind bid must be at least {rules.blind_bid_min}, not {contract}."
    if contract < rules.min_team_bid:
        yield f"A side must bid at least {rules.min_team_bid}, not {contract}."
    if rules.max_team_bid is not None and contract > rules.max_team_bid:
        yield f"A side may bid at most {rules.max_team_bid}, not {contract}."
    if contract in rules.forbidden_bids:
        yield f"A side may not bid {contract}."
