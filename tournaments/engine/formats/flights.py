"""Splitting a field by seed into knockouts that are played side by side."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from tournaments.engine.fixtures import Feed, Fixture, Side

MAX_FLIGHTS = 64


def split(entrants: Sequence[Side], flights: int) -> Iterator[tuple[Side, ...]]:
    """The top seeds first, and the larger flights first."""
    # Withdrawals before the draw can leave too few for every flight.
    flights = max(1, min(flights, len(entrants) // 2))
    size, larger = divmod(len(entrants), flights)
    for flight in range(flights):
        first = flight * size + min(flight, larger)
        yield tuple(entrants[first : first + size + (flight < larger)])


def side_by_side(knockouts: Sequence[list[Fixture]]) -> list[Fixture]:
    """One draw of them all. A flight is a `group`, and a round's positions run on through each."""
    if len(knockouts) == 1:
        return knockouts[0]
    taken: Counter[tuple[int, int]] = Counter()
    fixtures = []
    for flight, knockout in enumerate(knockouts, start=1):
        keys: dict[str, str] = {}
        for fixture in knockout:
            first, second = (
                replace(each, key=keys[each.key]) if isinstance(each, Feed) else each
                for each in fixture.sources
            )
            taken[in_round := fixture.order[:2]] += 1
            moved = replace(
                fixture, position=taken[in_round], sources=(first, second), group=flight
            )
            keys[fixture.key] = moved.key
            fixtures.append(moved)
    return fixtures
