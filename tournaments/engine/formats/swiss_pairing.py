"""One Swiss round: no rematch or second bye if that can be had, then the least squared gap in wins.

The bye is paired like a team, with one win fewer than anybody, which draws it to the bottom.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations, groupby
from typing import NamedTuple

from tournaments.engine.fixtures import NOBODY, Side
from tournaments.engine.formats.look_ahead import safest
from tournaments.engine.formats.matching import Pair, cheapest

NEAREST = 12
# Up to here the whole graph is quick to match even with a fine cost, which slows a large one.
SMALL_FIELD = 128


class Team(NamedTuple):
    """`met` counts meetings by opponent, and byes under `NOBODY`."""

    side: Side
    wins: int
    met: Counter[Side]


def pair_round(teams: Sequence[Team], rounds_left: int = 1) -> list[tuple[Side, Side]]:
    """Pair `teams`, given in seed order. The leaders come first, and a bye last."""
    line = _line_up(teams)
    count = len(line)
    wins = [team.wins for team in line]
    # Dearer than all the gaps of a round together.
    repeat = count * (max(wins) - min(wins) + 1) ** 2

    def cost(one: int, other: int) -> int:
        return (wins[one] - wins[other]) ** 2 + repeat * line[one].met.get(line[other].side, 0)

    def finely(pairs: Iterable[Pair]) -> dict[Pair, int]:
        """Among equally cheap pairings, prefer the one that keeps most of the line's own pairs."""
        return {(one, other): count * cost(one, other) + (other != one ^ 1) for one, other in pairs}

    near = ((at, to) for at in range(count) for to in range(at + 1, min(at + 1 + NEAREST, count)))
    pairs = cheapest(count, finely(near))
    # No pairing has smaller gaps than the line's own, so one that equals them is the best.
    least = sum((wins[at] - wins[at + 1]) ** 2 for at in range(0, count, 2))
    if sum(cost(*pair) for pair in pairs) > least:
        every = combinations(range(count), 2)
        pairs = cheapest(
            count, finely(every) if count <= SMALL_FIELD else {p: cost(*p) for p in every}
        )
    if count <= SMALL_FIELD and rounds_left > 1:
        unplayed = (pair for pair in combinations(range(count), 2) if cost(*pair) < repeat)
        pairs = safest(count, finely(unplayed), pairs, rounds_left)
    sides = [(line[one].side, line[other].side) for one, other in pairs]
    return sorted(sides, key=lambda pair: pair[1] == NOBODY)


def _line_up(teams: Sequence[Team]) -> list[Team]:
    """Most wins first, with neighbours paired as they would be if nobody had met.

    Among those level on wins, the top half by seed plays the bottom half. An odd one out, the
    lowest seed, plays the top seed of the next level, or has the bye.
    """
    ranked = sorted(teams, key=lambda team: -team.wins)
    line: list[Team] = []
    for _, level in groupby(ranked, key=lambda team: team.wins):
        rest = list(level)
        if len(line) % 2:
            line.append(rest.pop(0))
        half = len(rest) // 2
        for upper, lower in zip(rest[:half], rest[half:], strict=False):
            line += [upper, lower]
        line += rest[2 * half :]
    if len(line) % 2:
        line.append(Team(NOBODY, line[-1].wins - 1, Counter()))
    return line
