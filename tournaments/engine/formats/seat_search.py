"""Swap seats within rounds until no partnership repeats and no opponents meet too often."""

from collections.abc import Iterable, Sequence
from random import Random

# A round's players in seat order. Seat s partners s ^ 1, and opposes s ^ 2 and s ^ 3.
Seats = list[int]

# The most seats that one step tries.
WIDTH = 64
# How often a step takes a swap that adds one fault, to get out of a dead end.
WANDER = 0.15


class Meetings:
    """How often each two players have been partners, and opponents."""

    def __init__(self, count: int, rounds: Iterable[Sequence[int]]) -> None:
        self.partners = [[0] * count for _ in range(count)]
        self.opponents = [[0] * count for _ in range(count)]
        for seats in rounds:
            for seat, player in enumerate(seats):
                self.partners[player][seats[seat ^ 1]] += 1
                self.opponents[player][seats[seat ^ 2]] += 1
                self.opponents[player][seats[seat ^ 3]] += 1

    def count(self, seats: Seats, seat: int, change: int) -> None:
        """Add or remove the three meetings of whoever is in `seat`."""
        player, partner = seats[seat], seats[seat ^ 1]
        self.partners[player][partner] += change
        self.partners[partner][player] += change
        for opponent in (seats[seat ^ 2], seats[seat ^ 3]):
            self.opponents[player][opponent] += change
            self.opponents[opponent][player] += change

    def faults(self, rounds: list[Seats], limit: int) -> list[tuple[Seats, int]]:
        return [
            (seats, seat)
            for seats in rounds
            for seat in range(len(seats))
            if self.at_fault(seats, seat, limit)
        ]

    def at_fault(self, seats: Seats, seat: int, limit: int) -> bool:
        opposed = self.opponents[seats[seat]]
        return (
            self.partners[seats[seat]][seats[seat ^ 1]] > 1
            or opposed[seats[seat ^ 2]] > limit
            or opposed[seats[seat ^ 3]] > limit
        )


def untangle(met: Meetings, rounds: list[Seats], limit: int, steps: int, chance: Random) -> bool:
    """Improve `rounds`, which `met` counts, in place. True if no fault is left.

    `limit` is the most times that two may be opponents. The effort is bounded in steps, not
    seconds, so that every machine finds the same schedule.
    """
    while faults := met.faults(rounds, limit):
        if steps <= 0:
            return False
        for seats, seat in chance.choices(faults, k=len(faults) + len(rounds)):
            steps -= 1
            if met.at_fault(seats, seat, limit):
                _move(met, seats, seat, limit, chance)
    return True


def _move(met: Meetings, seats: Seats, seat: int, limit: int, chance: Random) -> None:
    """Make the best swap for the player in `seat`, if it does little or no harm."""
    partners, opponents = met.partners, met.opponents
    player, mate, left, right = (seats[seat ^ step] for step in range(4))
    partnered, opposed = partners[player], opponents[player]
    now = (partnered[mate] > 1) + (opposed[left] > limit) + (opposed[right] > limit)
    least, best = int(chance.random() < WANDER), []
    everywhere = range(len(seats))
    for to in everywhere if len(seats) <= WIDTH else chance.sample(everywhere, WIDTH):
        if to == seat or to == seat ^ 1:
            continue
        other, a, b, c = seats[to], seats[to ^ 1], seats[to ^ 2], seats[to ^ 3]
        with_other, against = partners[other], opponents[other]
        if to >> 2 == seat >> 2:
            # At one table the two stay opponents, and so do their partners.
            change = (
                ((partnered[a] > 0) + (with_other[mate] > 0))
                - ((partnered[mate] > 1) + (with_other[a] > 1))
                + ((opposed[mate] >= limit) + (against[a] >= limit))
                - ((opposed[a] > limit) + (against[mate] > limit))
            )
        else:
            change = (
                ((partnered[a] > 0) + (with_other[mate] > 0) - (with_other[a] > 1))
                + ((opposed[b] >= limit) + (opposed[c] >= limit))
                + ((against[left] >= limit) + (against[right] >= limit))
                - ((against[b] > limit) + (against[c] > limit) + now)
            )
        if change < least:
            least, best = change, [to]
        elif change == least:
            best.append(to)
    if best:
        _swap(met, seats, seat, chance.choice(best))


def _swap(met: Meetings, seats: Seats, one: int, other: int) -> None:
    met.count(seats, one, -1)
    met.count(seats, other, -1)
    seats[one], seats[other] = seats[other], seats[one]
    met.count(seats, one, 1)
    met.count(seats, other, 1)
