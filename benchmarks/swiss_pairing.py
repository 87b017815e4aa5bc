"""Time Swiss pairing against networkx's matching on the full graph.

    python -m benchmarks.swiss_pairing

Exits with 1 if 256 teams are paired less than 30 times faster than networkx pairs them, if 1,024
take longer than networkx needs for 256, or if networkx finds a smaller gap in wins.
"""

import sys
import time
from collections import Counter
from collections.abc import Callable, Iterable
from itertools import combinations
from random import Random

import networkx

from tournaments.engine.fixtures import Side
from tournaments.engine.formats.swiss_pairing import Team, pair_round

Pairs = Iterable[tuple[Side, Side]]


def before_each_round(count: int) -> list[list[Team]]:
    """The field before each round of an event whose matches are coin flips."""
    chance = Random(count)
    fields = [[Team((str(seed),), 0, Counter()) for seed in range(count)]]
    while len(fields) < (count - 1).bit_length():
        pairs = pair_round(fields[-1])
        winners = {chance.choice(pair) for pair in pairs}
        opponent = dict(pairs) | {second: first for first, second in pairs}
        fields.append(
            [
                Team(side, wins + (side in winners), met + Counter([opponent[side]]))
                for side, wins, met in fields[-1]
            ]
        )
    return fields


def by_networkx(teams: list[Team]) -> Pairs:
    graph: networkx.Graph[Side] = networkx.Graph()
    for one, other in combinations(teams, 2):
        if other.side not in one.met:
            graph.add_edge(one.side, other.side, weight=(one.wins - other.wins) ** 2)
    return list(networkx.min_weight_matching(graph))


def measure(pair: Callable[[list[Team]], Pairs], teams: list[Team]) -> tuple[float, int]:
    """Seconds of processor time, and the squared gap in wins."""
    began = time.process_time()
    pairs = pair(teams)
    seconds = time.process_time() - began
    wins = {team.side: team.wins for team in teams}
    return seconds, sum((wins[first] - wins[second]) ** 2 for first, second in pairs)


def main() -> int:
    print("256 teams   ours (s)  networkx (s)   ratio  squared gaps")
    ratios, theirs, same_gaps = [], [], True
    for number, teams in enumerate(before_each_round(256), start=1):
        ours, gap = measure(pair_round, teams)
        seconds, least = measure(by_networkx, teams)
        ratios.append(seconds / ours)
        theirs.append(seconds)
        same_gaps &= gap == least
        print(f"round {number} {ours:12.4f} {seconds:13.3f} {ratios[-1]:7.0f}  {gap} and {least}")
    large = max(measure(pair_round, teams)[0] for teams in before_each_round(1024))
    print(f"Lowest ratio: {min(ratios):.0f} (at least 30 is wanted)")
    print(
        f"1,024 teams, slowest round: {large:.3f} s (networkx's best at 256: {min(theirs):.3f} s)"
    )
    return int(min(ratios) < 30 or large >= min(theirs) or not same_gaps)


if __name__ == "__main__":
    sys.exit(main())
