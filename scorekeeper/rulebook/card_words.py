"""Cards as players say them."""

from collections.abc import Sequence

from rules.cards import JOKERS
from scorekeeper.wording import listed

SUIT_NAMES = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
RANK_NAMES = {"J": "jack", "Q": "queen", "K": "king", "A": "ace"}


def card_name(card: str) -> str:
    """Such as "the 2 of diamonds"."""
    if card in JOKERS:
        return f"the {card.replace('_', ' ')}"
    rank, suit = card[:-1], card[-1]
    return f"the {RANK_NAMES.get(rank, rank)} of {SUIT_NAMES[suit]}"


def card_names(cards: Sequence[str]) -> str:
    return listed([card_name(card) for card in cards], "and")
