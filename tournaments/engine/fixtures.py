"""A draw: which matches there are, and where the two sides of each come from."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

EntryId = str
# One entry, or two players who were put together as partners.
Side = tuple[EntryId, ...]
# The empty side of a bye. A side that is not decided yet is None.
NOBODY: Side = ()
Pairing = tuple[Side, Side]


class Section(NamedTuple):
    """A part of a draw, with rounds of its own. It draws only on those of a lower `order`."""

    name: str
    order: int = 0
    # The heading of the bracket that it is drawn in.
    title: str = ""
    # In a bracket, its last round is played under the final's rules.
    ends_in_final: bool = False
    # A loser who is sent here can still win the stage.
    second_life: bool = False
    # Its match is not shown once it is known to be unneeded.
    if_needed: bool = False
    # Its match only separates two who went out in the same round.
    for_a_place: bool = False
    # It has a champion of its own, and changes no rank.
    apart: bool = False
    # Its games are played under the stage's `losers_rules`.
    has_losers_rules: bool = False


MAIN = Section("main", ends_in_final=True)


@dataclass(frozen=True)
class Feed:
    """A side that comes out of an earlier match."""

    key: str
    takes: Literal["winner", "loser"]

    @property
    def round(self) -> int:
        return int(self.key.split(".")[1])


Source = Side | Feed


@dataclass(frozen=True)
class Fixture:
    """`round` and `position` count from 1 within a section. `table` is a preference."""

    round: int
    position: int
    sources: tuple[Source, Source]
    section: Section = MAIN
    group: int | None = None
    table: int | None = None

    @cached_property
    def key(self) -> str:
        return f"{self.section.name}.{self.round}.{self.position}"

    @cached_property
    def order(self) -> tuple[int, int, int]:
        return self.section.order, self.round, self.position

    @cached_property
    def feeds(self) -> list[Feed]:
        return [source for source in self.sources if isinstance(source, Feed)]


def chain_lengths(fixtures: Iterable[Fixture]) -> dict[str, int]:
    """For each fixture, the most matches that must be played one after another once it ends."""
    chains: dict[str, int] = {}
    for fixture in sorted(fixtures, key=lambda fixture: fixture.order, reverse=True):
        chain = chains.setdefault(fixture.key, 0)
        for feed in fixture.feeds:
            chains[feed.key] = max(chains.get(feed.key, 0), chain + 1)
    return chains


class BreakPoint(NamedTuple):
    """A break comes after this round of this stage or, with no round, after the whole stage."""

    stage: int
    round: int | None


def descendants(fixtures: Iterable[Fixture], keys: Iterable[str]) -> set[str]:
    """The keys of every fixture that draws on one of `keys`, however many rounds on."""
    upstream, found = set(keys), set()
    for fixture in sorted(fixtures, key=lambda fixture: fixture.order):
        if any(feed.key in upstream for feed in fixture.feeds):
            upstream.add(fixture.key)
            found.add(fixture.key)
    return found


def with_ancestors(fixtures: Iterable[Fixture], keys: Iterable[str]) -> set[str]:
    """`keys`, and those of every fixture that one of them draws on, however many rounds back."""
    found = set(keys)
    for fixture in sorted(fixtures, key=lambda fixture: fixture.order, reverse=True):
        if fixture.key in found:
            found.update(feed.key for feed in fixture.feeds)
    return found
