"""A draw: which matches there are, and where the two sides of each come from."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, get_args

EntryId = str
# One entry, or two players who were put together as partners.
Side = tuple[EntryId, ...]
# The empty side of a bye. A side that is not decided yet is None.
NOBODY: Side = ()
Pairing = tuple[Side, Side]

# A section draws only on those before it, so this order is one in which matches can be played.
Section = Literal["main", "winners", "losers", "final", "reset", "third_place"]
SECTION_ORDER: dict[Section, int] = {name: index for index, name in enumerate(get_args(Section))}


@dataclass(frozen=True)
class Feed:
    """A side that comes out of an earlier match."""

    key: str
    takes: Literal["winner", "loser"]


Source = Side | Feed


@dataclass(frozen=True)
class Fixture:
    """`round` and `position` count from 1 within a section. `table` is a preference.

    A match in the "reset" section is played only if the unbeaten side loses the grand final.
    """

    round: int
    position: int
    sources: tuple[Source, Source]
    section: Section = "main"
    group: int | None = None
    table: int | None = None

    @cached_property
    def key(self) -> str:
        return fixture_key(self.section, self.round, self.position)

    @cached_property
    def order(self) -> tuple[int, int, int]:
        return SECTION_ORDER[self.section], self.round, self.position

    @property
    def unbeaten_side(self) -> int:
        """In a grand final, the side that comes from the winners' bracket."""
        second = self.feeds[1]
        return int(second.key.startswith("winners.") and second.takes == "winner")

    @cached_property
    def feeds(self) -> list[Feed]:
        return [source for source in self.sources if isinstance(source, Feed)]


def fixture_key(section: Section, round_number: int, position: int) -> str:
    return f"{section}.{round_number}.{position}"


def chain_lengths(fixtures: Iterable[Fixture]) -> dict[str, int]:
    """For each fixture, the most matches that must be played one after another once it ends."""
    chains: dict[str, int] = {}
    for fixture in sorted(fixtures, key=lambda fixture: fixture.order, reverse=True):
        chain = chains.setdefault(fixture.key, 0)
        for feed in fixture.feeds:
            chains[feed.key] = max(chains.get(feed.key, 0), chain + 1)
    return chains


def descendants(fixtures: Iterable[Fixture], keys: Iterable[str]) -> set[str]:
    """The keys of every fixture that draws on one of `keys`, however many rounds on."""
    upstream, found = set(keys), set()
    for fixture in sorted(fixtures, key=lambda fixture: fixture.order):
        if any(feed.key in upstream for feed in fixture.feeds):
            upstream.add(fixture.key)
            found.add(fixture.key)
    return found
