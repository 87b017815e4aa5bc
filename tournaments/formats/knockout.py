"""What single and double elimination share: the seeded tree and its byes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from tournaments.fixtures import NOBODY, Feed, Fixture, Section, Side, Source, descendants
from tournaments.formats.base import Field, Format, Length, SetupError
from tournaments.formats.bracket_length import bracket_length


def seed_order(size: int) -> list[int]:
    """Seeds from the top of a bracket to its foot: 1, 8, 4, 5, 2, 7, 3, 6."""
    order = [1]
    while len(order) < size:
        order = [each for seed in order for each in (seed, 2 * len(order) + 1 - seed)]
    return order


def seeded_tree(entrants: tuple[Side, ...], section: Section) -> list[list[Fixture]]:
    """The rounds in which winners meet winners. The top seeds get the byes."""
    size = 1 << (len(entrants) - 1).bit_length()
    sources: list[Source] = [
        entrants[seed - 1] if seed <= len(entrants) else NOBODY for seed in seed_order(size)
    ]
    rounds: list[list[Fixture]] = []
    while len(sources) > 1:
        pairs = zip(sources[::2], sources[1::2], strict=True)
        number = len(rounds) + 1
        rounds.append([Fixture(number, at, pair, section) for at, pair in enumerate(pairs, 1)])
        sources = [Feed(fixture.key, "winner") for fixture in rounds[-1]]
    return rounds


def first_opponents(count: int) -> dict[int, int]:
    """By seed, counted from 0, the seed that it is sure to meet in the first match of both."""
    order = [seed - 1 for seed in seed_order(1 << (count - 1).bit_length())]
    opponents: dict[int, int] = {}
    for width in (2, 4):
        for start in range(0, len(order), width):
            present = [seed for seed in order[start : start + width] if seed < count]
            if len(present) == 2:
                opponents |= zip(present, reversed(present), strict=True)
    return opponents


@dataclass(frozen=True)
class Knockout(Format):
    picture = "bracket"
    tie_breaks = ("progress",)
    shares_ranks = True

    def arrange(self, seeds: Sequence[Side], groups: Mapping[Side, int]) -> list[Side]:
        """Part group-mates who would meet first, by the shortest swap of seeds that does it."""
        order = list(seeds)
        if len(order) < 3 or len({groups.get(side) for side in order}) < 2:
            return order
        opponents = first_opponents(len(order))
        byes = (1 << (len(order) - 1).bit_length()) - len(order)
        for seed, opponent in sorted(opponents.items(), reverse=True):
            group = groups.get(order[seed])
            if groups.get(order[opponent]) != group:
                continue
            mates = {at for at, side in enumerate(order) if groups.get(side) == group}
            swaps = [
                # A bye changes hands only as a last resort.
                ((mover < byes) != (other < byes), abs(mover - other), -mover, -other)
                for mover in (seed, opponent)
                for other in range(len(order))
                if other not in mates and opponents.get(other) not in mates
            ]
            if swaps:
                first, second = (-at for at in min(swaps)[2:])
                order[first], order[second] = order[second], order[first]
        return order

    def length(self, count: int, tables: int | None, match_minutes: float) -> Length:
        entrants = tuple((str(seed),) for seed in range(count))
        return bracket_length(self.draw(Field(entrants)), tables)

    def admit(self, field: Field, entrant: Side) -> list[Fixture]:
        """Take the bye of the lowest seed that has not been called to a table."""
        fixtures = [match.fixture for match in field.matches]
        called = {match.key for match in field.matches if match.called}
        byes = {
            fixture.sources[0]: fixture
            for fixture in fixtures
            if fixture.sources[1] == NOBODY and not fixture.feeds
        }
        for holder in reversed(field.entrants):
            if (bye := byes.get(holder)) and called.isdisjoint(descendants(fixtures, [bye.key])):
                return [replace(bye, sources=(holder, entrant))]
        raise SetupError("The bracket has no bye left for a late entry to take.")
