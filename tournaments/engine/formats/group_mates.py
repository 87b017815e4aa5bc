"""Keeping those who came through one group apart in the knockout that follows."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from tournaments.engine.fixtures import Side
from tournaments.engine.formats.matching import cheapest
from tournaments.engine.formats.seeding import bracket_size, first_opponents, seed_order

# How many seeds an entrant may move at once. It keeps the matching quick for 512 groups.
REACH = 48
# Divided by the head count, because a try costs more in a large field and is seldom needed there.
TRIES = 2000


def keep_apart(seeds: Sequence[Side], groups: Mapping[Side, int]) -> list[Side]:
    """Reorder `seeds`, so that a group's top two are in opposite halves and no mates meet first.

    Only entrants of equal place in their groups are swapped, and by as few seeds as will do.
    """
    if len(seeds) < 3 or len(set(groups.values())) < 2:
        return list(seeds)
    draw = _Draw(seeds, groups)
    draw.settle(0)
    # A clash can be one that no place can mend alone, so try again from other starts.
    for place, one, other in islice(draw.swaps_to_try(), TRIES // len(seeds)):
        if not (clashes := draw.clashing()):
            break
        before = draw.at_seed.copy()
        draw.at_seed[one], draw.at_seed[other] = before[other], before[one]
        draw.settle(place + 1)
        if len(draw.clashing()) >= len(clashes):
            draw.at_seed = before
    return [seeds[entrant] for entrant in draw.at_seed]


class _Draw:
    """Entrants go by the seed that they earned, counted from 0."""

    def __init__(self, seeds: Sequence[Side], groups: Mapping[Side, int]) -> None:
        self.count = count = len(seeds)
        self.group = [groups.get(side) for side in seeds]
        self.at_seed = list(range(count))
        self.opponent = first_opponents(count)
        size = bracket_size(count)
        self.byes = size - count
        self.top_half = {seed - 1 for seed in seed_order(size)[: size // 2]}
        self.members: defaultdict[int | None, list[int]] = defaultdict(list)
        self.place = []
        for entrant, group in enumerate(self.group):
            self.place.append(len(self.members[group]))
            self.members[group].append(entrant)
        self.places = [
            [entrant for entrant in range(count) if self.place[entrant] == place]
            for place in range(max(self.place) + 1)
        ]

    def settle(self, first: int) -> None:
        """Seat the places from `first` down. A better place moves only if that is not enough."""
        for place in range(first, len(self.places)):
            self._reseat(place, heeding_lower=False)
        for place in reversed(range(len(self.places))):
            if self.clashing():
                self._reseat(place, heeding_lower=True)

    def clashing(self) -> list[int]:
        """The entrants who clash with a group-mate."""
        seed_of = self._seed_of()
        return [each for each, seed in seed_of.items() if self._clashes(each, seed, seed_of, True)]

    def swaps_to_try(self) -> Iterator[tuple[int, int, int]]:
        """A place and two of its seeds, one held by a clashing group. The mildest come first."""
        groups = {self.group[entrant] for entrant in self.clashing()}
        swaps = [
            ((one < self.byes) != (other < self.byes), -place, abs(one - other), one, other)
            for place, seeds in enumerate(self.places[:-1])
            for one in seeds
            if self.group[self.at_seed[one]] in groups
            for other in seeds
            if other != one
        ]
        return ((-place, one, other) for _, place, _, one, other in sorted(swaps))

    def _seed_of(self) -> dict[int, int]:
        return {entrant: seed for seed, entrant in enumerate(self.at_seed)}

    def _reseat(self, place: int, heeding_lower: bool) -> None:
        """Seat one place's entrants as well as can be, with the rest where they are."""
        entrants, seed_of = self.places[place], self._seed_of()
        count = len(entrants)
        # Each outweighs any number of the kind before it.
        a_bye = 4 * (count * REACH) ** 2
        a_clash = a_bye * (count + 1)
        costs = {
            (at, count + to): a_clash * self._clashes(entrant, seed, seed_of, heeding_lower)
            + a_bye * ((entrant < self.byes) != (seed < self.byes))
            # Of two equal moves, the lower seeds make theirs.
            + (at - to) ** 2 * (4 * count - at - to)
            for at, entrant in enumerate(entrants)
            for to, seed in enumerate(entrants)
            if abs(at - to) <= REACH
        }
        for at, to in cheapest(2 * count, costs):
            self.at_seed[entrants[to - count]] = entrants[at]

    def _clashes(
        self, entrant: int, seed: int, seed_of: Mapping[int, int], heeding_lower: bool
    ) -> int:
        """How many of the two rules `entrant` would break at `seed`."""
        mates = [
            mate
            for mate in self.members[self.group[entrant]]
            if mate < entrant or (heeding_lower and mate != entrant)
        ]
        clashes = int(seed in self.opponent and self.at_seed[self.opponent[seed]] in mates)
        if mates and self.place[entrant] + self.place[mates[0]] == 1:
            clashes += (seed in self.top_half) == (seed_of[mates[0]] in self.top_half)
        return clashes
