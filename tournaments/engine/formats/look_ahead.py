"""Keep a Swiss round from using up pairs that later rounds cannot do without.

Six teams can meet in three rounds so that the pairs left form two triangles, and then every
fourth round holds a rematch.
"""

from collections.abc import Iterable, Iterator, Mapping
from itertools import islice

from tournaments.engine.formats.matching import Pair, cheapest_first

# The search is exponential at worst, so it is bounded. In steps, to give one answer everywhere.
STEPS = 6000
CANDIDATES = 30


def safest(count: int, unplayed: Mapping[Pair, int], best: list[Pair], rounds: int) -> list[Pair]:
    """The cheapest pairing that leaves room for `rounds` in all. `best` is the cheapest of any."""
    opponents = [0] * count
    for one, other in unplayed:
        opponents[one] |= 1 << other
        opponents[other] |= 1 << one
    fewest = min(each.bit_count() for each in opponents)
    # Whoever can still meet half the field can always be paired (Dirac's theorem).
    if fewest - (rounds - 1) >= count // 2 or any(pair not in unplayed for pair in best):
        return best
    # After a withdrawal, not every round may be possible: put the first rematch off instead.
    for depth in range(min(rounds, fewest), 1, -1):
        if _Search().schedule(_without(opponents, best), depth - 1) is not None:
            return best
        if (known := _Search().schedule(opponents, depth)) is None:
            continue
        for pairs in islice(cheapest_first(count, unplayed), CANDIDATES):
            if _Search().schedule(_without(opponents, pairs), depth - 1) is not None:
                return pairs
        return sorted(min(known, key=lambda pairs: sum(unplayed[pair] for pair in pairs)))
    return best


def _without(opponents: list[int], pairs: Iterable[Pair]) -> list[int]:
    left = opponents.copy()
    for one, other in pairs:
        left[one] ^= 1 << other
        left[other] ^= 1 << one
    return left


class _Search:
    """Backtracking over sets of nodes held as bits."""

    def __init__(self) -> None:
        self.steps = STEPS

    def schedule(self, opponents: list[int], rounds: int) -> list[list[Pair]] | None:
        if not rounds:
            return []
        for pairs in self._pairings(opponents, (1 << len(opponents)) - 1):
            if (rest := self.schedule(_without(opponents, pairs), rounds - 1)) is not None:
                return [pairs, *rest]
        return None

    def _pairings(self, opponents: list[int], free: int) -> Iterator[list[Pair]]:
        if not free:
            yield []
            return
        nodes = [node for node in range(len(opponents)) if free >> node & 1]
        one = min(nodes, key=lambda node: (opponents[node] & free).bit_count())
        # Starting somewhere new each time keeps the pairs left over from forming closed cliques.
        turn = self.steps % len(nodes)
        for other in nodes[turn:] + nodes[:turn]:
            if self.steps > 0 and opponents[one] >> other & 1:
                self.steps -= 1
                for rest in self._pairings(opponents, free ^ 1 << one ^ 1 << other):
                    yield [(min(one, other), max(one, other)), *rest]
