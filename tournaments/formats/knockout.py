"""What single and double elimination share: the seeded tree and its byes."""

from dataclasses import dataclass, replace

from tournaments.fixtures import NOBODY, Feed, Fixture, Section, Side, Source, descendants
from tournaments.formats.base import Field, Format, SetupError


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


@dataclass(frozen=True)
class Knockout(Format):
    picture = "bracket"
    tie_breaks = ("progress",)
    shares_ranks = True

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
