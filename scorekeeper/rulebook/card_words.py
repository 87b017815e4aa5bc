"""Cards as players say, see and type them."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from rules.cards import JOKERS
from scorekeeper.wording import listed

SUIT_NAMES = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
SUIT_SIGNS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
RANK_NAMES = {"J": "jack", "Q": "queen", "K": "king", "A": "ace"}
NOT_AN_EMOJI = "\ufe0e"

_CODES = {
    **{word: suit for suit, name in SUIT_NAMES.items() for word in (name, name[:-1])},
    **{sign: suit for suit, sign in SUIT_SIGNS.items()},
    **{name: rank for rank, name in RANK_NAMES.items()},
    **dict.fromkeys(("two", "deuce"), "2"),
    **dict.fromkeys(("the", "of"), ""),
}


class Face(NamedTuple):
    """What is drawn on a card."""

    rank: str
    sign: str
    red: bool
    joker: bool = False


def card_name(card: str) -> str:
    """Such as "the 2 of diamonds"."""
    if card in JOKERS:
        return f"the {card.replace('_', ' ')}"
    rank, suit = card[:-1], card[-1]
    return f"the {RANK_NAMES.get(rank, rank)} of {SUIT_NAMES[suit]}"


def card_names(cards: Sequence[str]) -> str:
    return listed([card_name(card) for card in cards], "and")


def card_face(card: str) -> Face:
    if card in JOKERS:
        size = card.removesuffix("_joker")
        return Face(size.capitalize(), "★", red=size == "big", joker=True)
    rank, suit = card[:-1], card[-1]
    return Face(rank, SUIT_SIGNS[suit] + NOT_AN_EMOJI, red=suit in "HD")


def read_card(text: str) -> str:
    """The code for "2d", "2♦", "two of diamonds" or "big joker". The engine judges the rest."""
    words = re.findall(r"[^\W_]+|[♠♥♦♣]", text.lower())
    if "_".join(words[-2:]) in JOKERS:
        return "_".join(words[-2:])
    return "".join(_CODES.get(word, word) for word in words).upper()
