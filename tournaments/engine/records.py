"""What each entrant's matches add up to. `tournaments.engine.standings` ranks these records."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from tournaments.engine.fixtures import EntryId, Fixture, Side
from tournaments.engine.progress import Progress
from tournaments.engine.results import MatchState, Outcome

# What a bye is worth: a win in Swiss, a line in the record for a sit-out, else nothing.
ByeValue = Literal["win", "noted", "nothing"]
# What a format does so that nobody gains by not being there.
AbsenceRule = Literal["missed_rounds_count", "dropouts_forfeit_all", "none"]
ResultKind = Literal[
    "won", "drew", "lost", "won_by_forfeit", "forfeited", "bye", "sat_out", "missed"
]
# Matches, each with the outcome that it is counted by.
Judged = Sequence[tuple[MatchState, Outcome | None]]


@dataclass(frozen=True)
class Absences:
    """Who was not there for all of a stage."""

    rule: AbsenceRule = "none"
    # Those who have withdrawn or gone home.
    left: frozenset[EntryId] = frozenset()
    # By round, those who asked to skip it.
    resting: Mapping[int, frozenset[EntryId]] = field(default_factory=dict)


class Result(NamedTuple):
    """One round of a record. `fixture` is the entrant's match or, if it had none, another's."""

    fixture: Fixture
    kind: ResultKind
    points_for: int = 0
    points_against: int = 0
    # How many games it counts as, in a figure "a game".
    games: int = 0
    games_won: int = 0


@dataclass
class Record:
    entrant: Side
    seed: int
    group: int | None = None
    played: int = 0
    wins: int = 0
    draws: int = 0
    losses: int = 0
    byes: int = 0
    # Wins given or taken by the director. They are included in `wins`.
    bonus: int = 0
    # The losses that were by forfeit.
    forfeits: int = 0
    # Rounds that count as a game not won, though they are in neither `played` nor `losses`.
    missed: int = 0
    points_for: int = 0
    points_against: int = 0
    # What a figure "a game" is divided by.
    games_scored: int = 0
    opponents_wins: float = 0
    # None where the stage has none.
    match_points: int | None = None
    # It has played a game to its end, whether or not that game still counts.
    has_played: bool = False
    progress: Progress | None = None
    opponents: list[Side] = field(default_factory=list)
    beaten: list[Side] = field(default_factory=list)
    drew_with: list[Side] = field(default_factory=list)
    results: list[Result] = field(default_factory=list)

    @property
    def ranked_wins(self) -> float:
        return with_draws(self.wins, self.draws)

    @property
    def point_difference(self) -> int:
        return self.points_for - self.points_against

    def count(self, result: Result, times: int = 1) -> None:
        """Add a result's points to the totals or, with `times` -1, take them out."""
        self.points_for += times * result.points_for
        self.points_against += times * result.points_against
        self.games_scored += times * result.games


def with_draws(wins: int, draws: int) -> float:
    """Wins as they rank: a draw is half of one. A float holds halves exactly."""
    return wins + draws / 2 if draws else wins


def tally(
    entrants: Sequence[Side],
    matches: Sequence[MatchState],
    bye: ByeValue,
    bonus: Mapping[Side, int],
    absences: Absences | None = None,
    as_accepted: bool = False,
) -> list[Record]:
    """Each entrant's record, in seed order. Only decided matches count.

    With no `absences` it counts as ranking version 1 does: a forfeit keeps the points of games
    played before it, and not being there costs nothing more.
    """
    records = [
        Record(entrant, seed, wins=bonus.get(entrant, 0), bonus=bonus.get(entrant, 0))
        for seed, entrant in enumerate(entrants, start=1)
    ]
    of_entry = {entry: record for record in records for entry in record.entrant}
    judged = [(match, match.accepted if as_accepted else match.outcome) for match in matches]
    rule = absences.rule if absences else "none"
    dropouts = (
        _dropouts(judged, absences.left) if absences and rule == "dropouts_forfeit_all" else set()
    )
    for match, outcome in judged:
        # A side is one entrant, or two who are partners for this round only.
        sides = [
            {of_entry[entry].entrant: of_entry[entry] for entry in side or () if entry in of_entry}
            for side in match.sides
        ]
        dropped = [side in dropouts for side in match.sides]
        for index, side in enumerate(sides):
            result = _result(match, outcome, index, dropped, absences)
            for record in side.values():
                record.group = match.fixture.group
                record.has_played |= bool(outcome and outcome.games)
                if match.status == "bye" and bye != "nothing":
                    record.byes += 1
                    record.wins += bye == "win"
                    kind: ResultKind = "bye" if bye == "win" else "sat_out"
                    record.results.append(Result(match.fixture, kind))
                elif result:
                    _add(record, result, opponents=list(sides[1 - index]))
    if absences and rule == "missed_rounds_count":
        _add_missed_rounds(records, judged, absences)
    for record in records:
        record.opponents_wins = sum(of_entry[other[0]].ranked_wins for other in record.opponents)
    return records


def _result(
    match: MatchState,
    outcome: Outcome | None,
    side: int,
    dropped: Sequence[bool],
    absences: Absences | None,
) -> Result | None:
    """What the match is to one of its sides."""
    if dropped[side] and (outcome or match.absent):
        return Result(match.fixture, "forfeited")
    if match.neither_came:
        averaged = absences is not None and absences.rule == "missed_rounds_count"
        return Result(match.fixture, "forfeited", games=int(averaged))
    if outcome is None:
        return None
    if dropped[1 - side]:
        return Result(match.fixture, "won_by_forfeit")
    won, points = outcome.winner == side, (outcome.points[side], outcome.points[1 - side])
    if not outcome.forfeit:
        kind: ResultKind = "drew" if outcome.drawn else "won" if won else "lost"
        return Result(match.fixture, kind, *points, outcome.games, outcome.games_won[side])
    kind = "won_by_forfeit" if won else "forfeited"
    if absences is None:
        return Result(match.fixture, kind, *points, outcome.games)
    # Where averages rank, a forfeit must not leave a good one as it was.
    return Result(
        match.fixture, kind, games=int(not won and absences.rule == "missed_rounds_count")
    )


def _add(record: Record, result: Result, opponents: list[Side]) -> None:
    won, drew = result.kind in ("won", "won_by_forfeit"), result.kind == "drew"
    record.results.append(result)
    record.played += 1
    record.wins += won
    record.draws += drew
    record.losses += not (won or drew)
    record.forfeits += result.kind == "forfeited"
    record.count(result)
    record.opponents += opponents
    if won:
        record.beaten += opponents
    if drew:
        record.drew_with += opponents


def _dropouts(judged: Judged, left: frozenset[EntryId]) -> set[Side | None]:
    """Those who left having played under half of their matches."""
    drawn: Counter[Side] = Counter()
    played: Counter[Side] = Counter()
    forfeited = set()
    for match, outcome in judged if left else ():
        for index, side in enumerate(match.sides):
            if side and not left.isdisjoint(side):
                drawn[side] += 1
                played[side] += bool(outcome and not outcome.forfeit)
                conceded = outcome and outcome.forfeit and outcome.winner != index
                if conceded or index in match.absent:
                    forfeited.add(side)
    # One whose matches were all voided by an early end has not dropped out of any.
    return {side for side in forfeited if 2 * played[side] < drawn[side]}


def _add_missed_rounds(records: Sequence[Record], judged: Judged, absences: Absences) -> None:
    """Count each round that an entrant was not there for as a game not won, with no points."""
    rested: set[Side] = set()
    for fixture, present in _rounds_with_a_result(judged, absences.left):
        asked = absences.resting.get(fixture.round, frozenset())
        for record in records:
            if not present.isdisjoint(record.entrant):
                continue
            # The first round that somebody asks to skip is free.
            if record.entrant not in rested and not asked.isdisjoint(record.entrant):
                rested.add(record.entrant)
                record.results.append(Result(fixture, "sat_out"))
            else:
                record.missed += 1
                record.games_scored += 1
                record.results.append(Result(fixture, "missed", games=1))


def _rounds_with_a_result(
    judged: Judged, left: frozenset[EntryId]
) -> Iterator[tuple[Fixture, set[EntryId]]]:
    """For each, one of its matches and everybody who was there."""
    decided: dict[int, Fixture] = {}
    present: dict[int, set[EntryId]] = {}
    for match, outcome in judged:
        number, both_left = match.fixture.round, len(match.absent) == 2 and not match.neither_came
        there = set(match.entries) - left if both_left else match.entries
        present.setdefault(number, set()).update(there)
        if outcome:
            decided.setdefault(number, match.fixture)
    return ((decided[number], present[number]) for number in sorted(decided))
