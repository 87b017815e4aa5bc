"""What every format provides, and what it is told."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import ClassVar, Literal, NamedTuple

from tournaments.engine.awarded_points import NO_AWARDS, Awards
from tournaments.engine.fixtures import MAIN, EntryId, Feed, Fixture, Pairing, Section, Side
from tournaments.engine.formats.options import Between, Option
from tournaments.engine.records import AbsenceRule, ByeValue
from tournaments.engine.results import DONE, MatchState

MAX_ENTRIES = 1024
Sides = tuple[Side | None, Side | None]
# A set-up to offer: its title, its first stage, and how many go on to a knockout, if any do.
Idea = tuple[str, "Format", int | None]


class SetupError(ValueError):
    """A set-up that cannot be played.

    `option` names the setting to change, if one would help, with a dot before any part of it.
    `stage` is the stage that has it.
    """

    def __init__(self, message: str, option: str = "") -> None:
        super().__init__(message)
        self.option = option
        self.stage: int | None = None


@dataclass(frozen=True)
class Field:
    """A stage as its format sees it."""

    # In seed order, with late entries last. Those who withdrew stay listed.
    entrants: tuple[Side, ...]
    matches: tuple[MatchState, ...] = ()
    # Those who are drawn no more, because they have withdrawn or gone home.
    withdrawn: frozenset[EntryId] = frozenset()
    # By round, the entries that asked to skip it.
    resting: Mapping[int, frozenset[EntryId]] = field(default_factory=dict)
    # By round, the matches that the director has made by swapping seats.
    arranged: Mapping[int, tuple[Pairing, ...]] = field(default_factory=dict)
    bonus_wins: Mapping[Side, int] = field(default_factory=dict)
    # Open tables, and those of them with no match. None means as many as are needed.
    tables: int | None = None
    free_tables: int | None = None
    closed_tables: frozenset[int] = frozenset()
    # The tables where the room's other tournaments are playing, and those with a player there.
    taken_tables: frozenset[int] = frozenset()
    away: frozenset[EntryId] = frozenset()
    # The only source of chance that a format may use.
    seed: int = 0
    minutes_played: float = 0
    # In a league, the first round whose night is still to come.
    round_ahead: int | None = None

    @property
    def active(self) -> list[Side]:
        return [entrant for entrant in self.entrants if self.withdrawn.isdisjoint(entrant)]

    def available(self, round_number: int) -> list[Side]:
        resting = self.resting.get(round_number, frozenset())
        return [entrant for entrant in self.active if resting.isdisjoint(entrant)]

    @property
    def rounds_drawn(self) -> int:
        return max((match.fixture.round for match in self.matches), default=0)

    @property
    def all_decided(self) -> bool:
        return all(match.status in DONE for match in self.matches)


class Length(NamedTuple):
    """How much play a stage holds. `sittings` is its length in matches played back to back."""

    matches: int
    sittings: int
    fewest_each: int
    most_each: int


@dataclass(frozen=True)
class Format(ABC):
    """A way to run a stage. A subclass's dataclass fields are its settings."""

    name: ClassVar[str]
    label: ClassVar[str]
    summary: ClassVar[str]
    picture: ClassVar[Literal["bracket", "cross_table", "rounds"]]
    tie_breaks: ClassVar[tuple[str, ...]]
    sections: ClassVar[tuple[Section, ...]] = (MAIN,)
    bye: ClassVar[ByeValue] = "nothing"
    absence: ClassVar[AbsenceRule] = "none"
    shares_ranks: ClassVar[bool] = False
    fewest_entries: ClassVar[int] = 2
    allows_best_of: ClassVar[bool] = True
    # Entrants are single players, whom each draw puts into partnerships.
    for_individuals: ClassVar[bool] = False
    # Each round is drawn once the one before has ended.
    draws_by_round: ClassVar[bool] = False
    # Who meets whom in such a round depends on who has won.
    pairs_by_wins: ClassVar[bool] = False
    # Who wins or loses at one table moves to another, so the screens say where.
    moves_tables: ClassVar[bool] = False
    # It can be stopped part of the way through, and still rank everybody.
    can_stop: ClassVar[bool] = False
    group_word: ClassVar[str] = "Group"
    # Each group ranks wholly above the next, and has a bracket of its own.
    groups_in_order: ClassVar[bool] = False

    @classmethod
    def options(cls) -> dict[str, Option]:
        return {each.name: each.metadata["option"] for each in fields(cls)}

    @classmethod
    def advise(cls, count: int, minutes: int | None, match_minutes: float) -> Iterator[Idea]:
        """What set-up offers to `count` entrants who have the hall for `minutes`."""
        yield cls.label, cls(), None

    @property
    def draws_as_it_goes(self) -> bool:
        """Whether somebody can go home without forfeiting matches that are already drawn."""
        return self.draws_by_round or self.minutes_limit() is not None

    @property
    def no_draws_in(self) -> str:
        """What could not go on from a drawn match, in words. Empty where a draw can stand."""
        return "a knockout"

    @property
    def awards(self) -> Awards:
        return NO_AWARDS

    @property
    def usual_order(self) -> tuple[str, ...]:
        """What it is ranked by, unless the organizer chooses otherwise."""
        return ("match_points", *self.tie_breaks) if self.awards.match_points else self.tie_breaks

    @property
    def has_losers_bracket(self) -> bool:
        return any(section.has_losers_rules for section in self.sections)

    def check(self, count: int) -> None:
        """Raise `SetupError` if `count` entrants cannot play this."""
        if not self.fewest_entries <= count <= MAX_ENTRIES:
            too_few = count < self.fewest_entries
            limit = f"at least {self.fewest_entries}" if too_few else f"at most {MAX_ENTRIES:,}"
            raise SetupError(f"{self.label} takes {limit} entries, not {count:,}.")
        self.check_options()

    def check_options(self) -> None:
        """The part of `check` that holds for any head count."""
        for name, option in self.options().items():
            for part, value in option.leaves(name, getattr(self, name)).values():
                match part.takes:
                    case Between(least, most) if value is not None and not least <= value <= most:
                        raise SetupError(f"{part.label} must be from {least} to {most}.", name)

    def check_tie_breaks(self, chosen: tuple[str, ...]) -> None:
        """Raise `SetupError` if the stage cannot be ranked by these."""
        return

    def planned_rounds(self, count: int) -> int | None:
        """How many rounds `count` entrants will play, in a format that draws by round."""
        return None

    def arrange(self, seeds: Sequence[Side], groups: Mapping[Side, int]) -> list[Side]:
        """The seed order for those who came through from the `groups` of the stage before."""
        return list(seeds)

    @abstractmethod
    def draw(self, field: Field) -> list[Fixture]:
        """Fixtures to add now, or to replace by key. One field always gives one answer."""

    def seat(self, fixture: Fixture, settled: Mapping[str, MatchState]) -> Sides:
        """Who plays a fixture, given the matches before it by key."""
        first, second = (
            settled[each.key].sent_on[each.takes] if isinstance(each, Feed) else each
            for each in fixture.sources
        )
        return first, second

    def at_most(self, fixture: Fixture) -> Fixture:
        """The fixture, with a bye in place of each side that is sure not to come."""
        return fixture

    def offers_buy_back(self, lost: MatchState, settled: Mapping[str, MatchState]) -> bool:
        """Whether the loser of a decided match plays on only if it buys back."""
        return False

    def waiting_line(self, field: Field) -> list[Side]:
        """Who is between games, the next to play first, in a format that has such a line."""
        return []

    def next_tables(self, field: Field) -> dict[EntryId, int]:
        """Where those who have finished this round will sit in the next, as far as is known."""
        return {}

    def is_over(self, field: Field) -> bool:
        """Asked once every match is decided and there is nothing to draw."""
        return True

    def minutes_limit(self) -> int | None:
        """When the clock, and not a result, ends the stage."""
        return None

    @abstractmethod
    def admit(self, field: Field, entrant: Side) -> list[Fixture]:
        """Fixtures to add, or to replace by key, for a late entrant who is not in `field` yet.

        Raises `SetupError` if no place is left.
        """

    @abstractmethod
    def length(self, count: int, tables: int | None, match_minutes: float) -> Length:
        """The most play that `count` entrants can need, if all matches take equally long."""

    def round_name(self, fixture: Fixture, last_round: int) -> str:
        """`last_round` is the highest round drawn in the fixture's section."""
        return f"Round {fixture.round}"

    def proviso(self, fixture: Fixture, earlier: Fixture) -> str:
        """What else must hold for `earlier` to send a side to `fixture`, in words."""
        return ""

    def explained(self) -> Iterable[str]:
        """Sentences for the rule sheet, on options that players would not take for granted."""
        return []

    def side_finals(self, matches: Sequence[MatchState]) -> list[MatchState]:
        """The decided matches whose winners are champions of a part of the stage."""
        return []
