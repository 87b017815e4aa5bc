"""A whole tournament as immutable values: what planning takes, and what it gives back."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace

from tournaments.engine.fixtures import BreakPoint, EntryId, Fixture, Pairing, Side, descendants
from tournaments.engine.formats.base import Field, Format
from tournaments.engine.records import Absences
from tournaments.engine.results import DONE, MatchState
from tournaments.engine.standings import RANKING_VERSION, Standing, default_order, standings


@dataclass(frozen=True)
class StageState:
    number: int
    format: Format
    best_of: int = 1
    aggregate: int | None = None
    take: int | None = None
    # Empty for the format's own.
    tie_breaks: tuple[str, ...] = ()
    # Rounds wait for the director to publish them.
    review: bool = False
    # In seed order. None until the stage begins.
    entrants: tuple[Side, ...] | None = None
    matches: tuple[MatchState, ...] = ()
    resting: Mapping[int, frozenset[EntryId]] = field(default_factory=dict)
    # By round, the matches that the director has made by swapping seats.
    arranged: Mapping[int, tuple[Pairing, ...]] = field(default_factory=dict)
    bonus_wins: Mapping[EntryId, int] = field(default_factory=dict)
    # Those who missed the cut into this stage by having left. None where that is not on record.
    left_before_cut: frozenset[EntryId] | None = None
    minutes_played: float = 0
    # The clock has reached the stage's `ends_at`, so planning will stop it.
    past_its_end: bool = False
    # By its `ends_at` or by the desk. Matches in play finish, and no others are called.
    stopped: bool = False
    complete: bool = False
    # Keys of matches that a hold in an earlier stage may yet redraw. Worked out afresh each time.
    in_doubt: frozenset[str] = frozenset()
    # Gives the time of a round by its number, where the stage has dates.
    round_time: Callable[[int], float] | None = field(default=None, compare=False)

    @property
    def begun(self) -> bool:
        return self.entrants is not None

    @property
    def members(self) -> frozenset[EntryId]:
        return frozenset(entry for entrant in self.entrants or () for entry in entrant)

    @property
    def entrant_bonuses(self) -> dict[Side, int]:
        bonuses = self.bonus_wins
        entrants = self.entrants or () if bonuses else ()
        return {side: sum(bonuses.get(entry, 0) for entry in side) for side in entrants}

    def dependents(self, keys: Iterable[str]) -> set[str]:
        """The keys of the matches whose sides can depend on one of `keys`."""
        return descendants((self.format.at_most(match.fixture) for match in self.matches), keys)

    def with_matches(self, changed: Iterable[MatchState]) -> "StageState":
        """Add matches, or replace those with the same keys."""
        matches = {match.key: match for match in (*self.matches, *changed)}
        merged = list(matches.values())
        if len(merged) > len(self.matches):
            merged.sort(key=lambda match: match.fixture.order)
        return replace(self, matches=tuple(merged))

    def with_voided(self, matches: Iterable[MatchState]) -> "StageState":
        return self.with_matches(replace(match, status="void", table=None) for match in matches)

    def with_fixtures(self, fixtures: Iterable[Fixture]) -> "StageState":
        """Set up unplayed matches. Each takes over the id of an uncalled one that it replaces."""
        ids = {match.key: match.id for match in self.matches if not match.called}
        published = not (self.review and self.format.draws_by_round)
        return self.with_matches(
            MatchState(
                fixture,
                self.best_of,
                published=published,
                id=ids.get(fixture.key),
                aggregate=self.aggregate,
            )
            for fixture in fixtures
        )


@dataclass(frozen=True)
class Share:
    """What the other tournaments in a room leave to one. By default, everything."""

    # The most matches that it may have at tables. None for no limit.
    most: int | None = None
    # Their tables and their players, and the free tables that they would like.
    taken: frozenset[int] = frozenset()
    people: frozenset[str] = frozenset()
    wanted: frozenset[int] = frozenset()
    # False until the room's tables are dealt, and so it is known who is free to play elsewhere.
    calls_elsewhere: bool = True


@dataclass(frozen=True)
class TournamentState:
    # In seed order.
    entries: tuple[EntryId, ...]
    stages: tuple[StageState, ...]
    withdrawn: frozenset[EntryId] = frozenset()
    # They play any match that they are in, and are drawn into no more.
    gone_home: frozenset[EntryId] = frozenset()
    # By entry, the others that have one of its players, who cannot be at two tables.
    twins: Mapping[EntryId, frozenset[EntryId]] = field(default_factory=dict)
    # Tables are numbered from 1. None means as many as are needed.
    tables: int | None = None
    closed_tables: frozenset[int] = frozenset()
    pins: Mapping[EntryId, int] = field(default_factory=dict)
    share: Share = Share()
    # By entry, the ids of its players. Only a room and stand-ins need them.
    players: Mapping[EntryId, frozenset[str]] = field(default_factory=dict)
    # By a match's id, and then by the player who is out: who stands in.
    stand_ins: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    seed: int = 0
    # The director has stopped the event: nothing more is drawn or called.
    ended: bool = False
    ranking_version: int = RANKING_VERSION
    # Matches in play go on, and no others are called.
    on_break: bool = False
    # Breaks still to be taken. No match that comes after one is called.
    breaks_after: tuple[BreakPoint, ...] = ()
    # When the state was read, in the same seconds as a match's `timing`.
    now: float = field(default=0, compare=False)

    @property
    def left(self) -> frozenset[EntryId]:
        return self.withdrawn | self.gone_home

    @property
    def finished(self) -> bool:
        if self.ended:
            return all(match.status in DONE for match in self.matches())
        return all(stage.complete for stage in self.stages)

    @property
    def current_stage(self) -> StageState:
        """The latest stage to have begun."""
        return next((stage for stage in reversed(self.stages) if stage.begun), self.stages[0])

    def champions(self) -> list[Side]:
        """Those in first place, once the tournament is over."""
        rows = self.standings(self.current_stage, share_ranks=self.ended) if self.finished else []
        return [row.record.entrant for row in rows if row.rank == 1]

    def matches(self) -> Iterator[MatchState]:
        return (match for stage in self.stages for match in stage.matches)

    def playing(self) -> list[MatchState]:
        return [match for match in self.matches() if match.status == "playing"]

    def people_of(self, entries: Iterable[EntryId]) -> frozenset[str]:
        return frozenset(person for entry in entries for person in self.players.get(entry, ()))

    def people(self, match: MatchState) -> frozenset[str]:
        instead = self.stand_ins.get(str(match.id), {})
        return frozenset(instead.get(person, person) for person in self.people_of(match.entries))

    def held_up(self, match: MatchState) -> bool:
        """Whether one of its players is at a table in another tournament."""
        return bool(self.share.people and self.share.people & self.people(match))

    def open_tables(self) -> set[int]:
        """Empty where there are as many as are needed."""
        return set(range(1, (self.tables or 0) + 1)) - self.closed_tables

    def free_tables(self) -> set[int]:
        return self.open_tables() - self.share.taken - {match.table for match in self.playing()}

    def calls_allowed(self, free: int) -> int:
        """How many of so many free tables it may take."""
        most = self.share.most
        return free if most is None else max(0, min(free, most - len(self.playing())))

    def before(self, stage: StageState) -> StageState:
        return self.stages[stage.number - 2]

    def after(self, stage: StageState) -> StageState | None:
        return self.stages[stage.number] if stage.number < len(self.stages) else None

    def tie_breaks(self, stage: StageState) -> tuple[str, ...]:
        return stage.tie_breaks or default_order(stage.format.usual_order, self.ranking_version)

    def standings(
        self,
        stage: StageState,
        share_ranks: bool = False,
        as_accepted: bool = False,
        left: frozenset[EntryId] | None = None,
    ) -> list[Standing]:
        """Rank the stage. `left` is by default those who have left, but not since its cut."""
        after = self.after(stage)
        if left is None:
            cut = after.left_before_cut if after else None
            left = self.left if cut is None else self.left & cut
            # One that is to leave after its game has not left while it plays.
            left -= {entry for m in stage.matches if m.status == "playing" for entry in m.entries}
        absences = Absences(stage.format.absence, left, stage.resting)
        return standings(
            stage.entrants or (),
            [match for match in stage.matches if match.published],
            self.tie_breaks(stage),
            bye=stage.format.bye,
            awards=stage.format.awards,
            bonus=stage.entrant_bonuses,
            absences=absences if self.ranking_version > 1 else None,
            before_a_cut=after is not None,
            groups_in_order=stage.format.groups_in_order,
            share_ranks=share_ranks or stage.format.shares_ranks,
            as_accepted=as_accepted,
        )

    def draw(self, stage: StageState) -> list[Fixture]:
        """Withdrawals can leave a stage too small to draw. It then ends as it stands."""
        may_draw = len(stage.entrants or ()) > 1 and not stage.stopped
        return stage.format.draw(self.field(stage)) if may_draw else []

    def is_complete(self, stage: StageState) -> bool:
        field = self.field(stage)
        is_over = stage.stopped or stage.format.is_over(field)
        return field.all_decided and is_over and not self.draw(stage)

    def with_stage(self, stage: StageState) -> "TournamentState":
        stages = (stage if each.number == stage.number else each for each in self.stages)
        return replace(self, stages=tuple(stages))

    def field(self, stage: StageState) -> Field:
        tables = free = None
        if self.tables is not None:
            tables, free = len(self.open_tables()), self.calls_allowed(len(self.free_tables()))
        elsewhere = self.share.people
        away = [entry for entry, people in self.players.items() if people & elsewhere]
        return Field(
            entrants=stage.entrants or (),
            matches=stage.matches,
            withdrawn=self.left,
            resting=stage.resting,
            arranged=stage.arranged,
            bonus_wins=stage.entrant_bonuses,
            tables=tables,
            free_tables=free,
            closed_tables=self.closed_tables,
            taken_tables=self.share.taken,
            away=frozenset(away),
            seed=self.seed + stage.number,
            minutes_played=stage.minutes_played,
        )
