"""The decks that tables know by name."""

from typing import NamedTuple

from rules.cards import JOKERS, PACK
from rules.options import LAYOUTS
from scorekeeper.rulebook.card_words import Face, card_face
from scorekeeper.rulebook.list_notation import write_list


class Deck(NamedTuple):
    name: str
    top_trumps: tuple[str, ...] = ()
    # What makes room for the jokers. Three players keep every card.
    cards_removed: tuple[str, ...] = ()

    @property
    def faces(self) -> list[Face]:
        return highest_cards(self.top_trumps)

    def form_values(self, layout: str) -> dict[str, object]:
        """What choosing it puts in the rules form."""
        three = layout == "three_player"
        cards = len(PACK) + len(JOKERS) * bool(self.top_trumps)
        return {
            "jokers": bool(self.top_trumps),
            "top_trumps": write_list("top_trumps", self.top_trumps),
            "cards_removed": write_list("cards_removed", () if three else self.cards_removed),
            "tricks_per_hand": cards // 3 if three else LAYOUTS[layout].tricks,
        }


DECKS = (
    Deck("Ace high"),
    Deck("Joker, joker, ace", JOKERS, ("2H", "2C")),
    Deck("Joker, joker, deuce", (*JOKERS, "2S"), ("2H", "2D")),
    Deck("Joker, joker, deuce, deuce", (*JOKERS, "2D", "2S"), ("2H", "2C")),
)


def highest_cards(above_the_ace: tuple[str, ...]) -> list[Face]:
    """The trumps from the top down to the ace of spades."""
    return [card_face(card) for card in (*above_the_ace, "AS")]
