"""Cards by their codes, such as `2D` and `big_joker`."""

JOKERS = ("big_joker", "little_joker")
RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
SUITS = ("S", "H", "D", "C")
PACK = tuple(rank + suit for suit in SUITS for rank in RANKS)
