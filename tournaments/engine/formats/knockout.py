"""What single and double elimination share: the seeded tree and its byes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from tournaments.engine.fixtures import NOBODY, Feed, Fixture, Section, Side, Source, descendants
from tournaments.engine.formats.base import Field, Format, Length, SetupError
from tournaments.engine.formats.bracket_length import bracket_length
from tournaments.engine.formats.group_mates import keep_apart
from tournaments.engine.formats.seeding import bracket_size, seed_order
from tournaments.engine.results import DONE, MatchState


def seeded_tree(entrants: tuple[Side, ...], section: Section) -> list[list[Fixture]]:
    """The rounds in which winners meet winners. The top seeds get the byes."""
    size = bracket_size(len(entrants))
    sources: list[Source] = [
        entrants[seed - 1] if seed <= len(entrants) else NOBODY for seed in seed_order(size)
    ]
    return tree(sources, section)


def tree(sources: list[Source], section: Section) -> list[list[Fixture]]:
    """The rounds in which neighbours meet, and then their winners, until one is left."""
    rounds: list[list[Fixture]] = []
    while len(sources) > 1:
        pairs = zip(sources[::2], sources[1::2], strict=True)
        number = len(rounds) + 1
        rounds.append([Fixture(number, at, pair, section) for at, pair in enumerate(pairs, 1)])
        sources = [Feed(fixture.key, "winner") for fixture in rounds[-1]]
    return rounds


def finals(matches: Sequence[MatchState], section: Section) -> list[MatchState]:
    """Each flight's last match in `section`, where that has been won by more than byes."""
    own = [match for match in matches if match.fixture.section == section]
    last = {match.fixture.group: match for match in own}
    contested = {match.fixture.group for match in own if match.status == "finished"}
    return [
        match
        for flight, match in last.items()
        if flight in contested and match.status in DONE and match.sent_on["winner"]
    ]


@dataclass(frozen=True)
class Knockout(Format):
    picture = "bracket"
    tie_breaks = ("progress",)
    shares_ranks = True

    def arrange(self, seeds: Sequence[Side], groups: Mapping[Side, int]) -> list[Side]:
        return keep_apart(seeds, groups)

    def length(self, count: int, tables: int | None, match_minutes: float) -> Length:
        entrants = tuple((str(seed),) for seed in range(count))
        fixtures = list(map(self.at_most, self.draw(Field(entrants))))
        return bracket_length(fixtures, tables, self.fewest_matches(count))

    def fewest_matches(self, count: int) -> int:
        """How many each of `count` entrants is sure to play."""
        return 1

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
