"""Made-up teams and made-up play, entered through the real services."""

from random import Random

from scorekeeper.access import SYSTEM
from scorekeeper.models import Game
from scorekeeper.queries.games import scored
from scorekeeper.services.games import Change
from scorekeeper.services.hands import put_hand
from tournaments.models import Tournament
from tournaments.services.advancing import advance
from tournaments.services.entering import NewEntry

TEAMS = [
    NewEntry(name=name, players=players.split())
    for name, players in {
        "Aces High": "Amara Ben",
        "Bag Ladies": "Carmen Dot",
        "Cut and Run": "Eli Farah",
        "Double Nil": "Gus Hana",
        "Easy Eights": "Ivan Jo",
        "Full Boston": "Kofi Lena",
        "Green Felt": "Marco Nia",
        "High Jokers": "Omar Pearl",
        "In the Bag": "Quinn Rosa",
        "Jack Attack": "Sam Tess",
        "King Makers": "Uma Vic",
    }.items()
]


def play_games(tournament: Tournament, chance: Random, to_finish: int = 0, hands: int = 0) -> None:
    """Finish so many games, one after another, then add `hands` to each that is at a table."""
    at_tables = Game.objects.filter(parent=tournament.pk, winner=None, closed_because="")
    in_order = at_tables.order_by("match_link__match__number")
    advance(tournament.pk)
    for _ in range(to_finish):
        if game := in_order.first():
            play_hands(game, chance)
            advance(tournament.pk)
    for game in in_order if hands else ():
        play_hands(game, chance, hands)


def play_hands(game: Game, chance: Random, most: int = 500) -> None:
    stored = len(scored(game).hands)
    for number in range(stored + 1, stored + most + 1):
        if put_hand(Change(SYSTEM), game.pk, number, made_up_hand(chance)).scored.game.finished:
            return


def made_up_hand(chance: Random) -> dict[str, object]:
    """For partners under the standard rules. Most bids are about right."""
    tricks, bids = [0] * 4, list[int | str]()
    for _ in range(13):
        tricks[chance.randrange(4)] += 1
    for taken in tricks:
        bids.append(max(1, taken + chance.choice([-1, -1, 0, 0, 0, 1])) if taken else "nil")
    return {"bids": [bids[::2], bids[1::2]], "tricks": [tricks[::2], tricks[1::2]]}
