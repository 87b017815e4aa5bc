"""Schedules for players who change partners, by number: who sits out, and who sits where.

All the rounds left are planned together, since seating one at a time runs into dead ends.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from random import Random

from tournaments.engine.formats.seat_search import Meetings, Seats, untangle
from tournaments.engine.formats.whist import FIRST_ROUNDS, whist

STEPS = 40_000


@lru_cache(maxsize=64)
def full_schedule(count: int, tables: int, rounds: int) -> tuple[tuple[int, ...], ...]:
    """For a night on which nobody comes or goes."""
    if count in FIRST_ROUNDS and tables == count // 4 and not _is_roomy(count, rounds):
        return tuple(map(tuple, whist(count)[:rounds]))
    return tuple(map(tuple, schedule(count, tables, [range(count)] * rounds, [], {}, Random(0))))


def schedule(
    count: int,
    tables: int,
    rosters: Sequence[Sequence[int]],
    past: Sequence[Seats],
    sat_out: Mapping[int, int],
    chance: Random,
) -> list[Seats]:
    """Seats for each round to come, given who is there for it."""
    rounds = _rota(tables, rosters, past, sat_out, chance)
    games = max(Counter(player for seats in (*past, *rounds) for player in seats).values())
    # With few tables the rota itself can be what is in the way, so try several.
    tries = max(1, 50 // tables**2)
    # From the lowest limit on meeting an opponent that counting allows, to no limit at all.
    least = -(-2 * games // (count - 1))
    for limit in (least, least + 1, least + 2, games):
        for _ in range(tries):
            met = Meetings(count, [*past, *rounds])
            if untangle(met, rounds, limit, STEPS // tries, chance):
                return rounds
            if tries > 1:
                rounds = _rota(tables, rosters, past, sat_out, chance)
    # Some partnership has to repeat. If it need not be in the next round, put it off.
    untangle(Meetings(count, [*past, rounds[0]]), rounds[:1], games, STEPS // 10, chance)
    return rounds


def _is_roomy(count: int, rounds: int) -> bool:
    """Whether the search can keep any two from being opponents twice."""
    return count >= 2.5 * rounds + 1


def _rota(
    tables: int,
    rosters: Sequence[Sequence[int]],
    past: Sequence[Seats],
    sat_out: Mapping[int, int],
    chance: Random,
) -> list[Seats]:
    """Those who have sat out least do so next. Among them, those who have played most."""
    sat, games = Counter(sat_out), Counter(player for seats in past for player in seats)
    rounds = []
    for roster in rosters:
        players = chance.sample(roster, len(roster))
        players.sort(key=lambda player: (-sat[player], games[player]))
        seated = 4 * min(tables, len(players) // 4)
        games.update(players[:seated])
        sat.update(players[seated:])
        rounds.append(chance.sample(players[:seated], seated))
    return rounds
