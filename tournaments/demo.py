"""Made-up teams and made-up play, entered through the real services."""

from datetime import timedelta
from random import Random

from django.db.models import F

from scorekeeper.access.actors import SYSTEM
from scorekeeper.games.queries.games import scored
from scorekeeper.games.services.games import Change
from scorekeeper.games.services.hands import put_hand
from scorekeeper.models import Club, Game
from tournaments.entries.services.entering import NewEntry, add_entries
from tournaments.models import Season, Tournament
from tournaments.running.services.advancing import advance
from tournaments.seasons.services import create_season
from tournaments.set_up.services.set_up import create_tournament, start_tournament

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

REGULARS = [name for team in TEAMS[:5] for name in team["players"]]


def play_season(club: Club, chance: Random, nights: int = 5) -> Season:
    """Weekly nights of rotating partners, the last of them a week ago."""
    events = []
    for night in range(1, nights + 1):
        stages = [{"format": "rotating", "rounds": 3}]
        rules = {"max_hands": 4}
        event = create_tournament(SYSTEM, club, f"Club night {night}", stages, rules=rules)
        add_entries(SYSTEM, event.pk, [NewEntry(name=name) for name in chance.sample(REGULARS, 8)])
        start_tournament(SYSTEM, event.pk)
        play_games(event, chance, to_finish=6)
        ago = timedelta(weeks=nights + 1 - night)
        Game.objects.filter(parent=event.pk).update(finished_at=F("finished_at") - ago)
        times = {name: F(name) - ago for name in ("created_at", "started_at", "finished_at")}
        Tournament.objects.filter(pk=event.pk).update(**times)
        events.append(event.pk)
    return create_season(SYSTEM, club, "Club League", best=max(1, nights - 2), tournaments=events)


def play_games(tournament: Tournament, chance: Random, to_finish: int = 0, hands: int = 0) -> None:
    """Finish so many games, one after another, then add `hands` to each that is at a table."""
    at_tables = Game.objects.filter(parent=tournament.pk, ended_by="", closed_because="")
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
