"""Points that a stage awards off the table: for byes, for forfeits, and for each result."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import floor
from typing import NamedTuple

from tournaments.engine.records import ByeValue, Record, Result
from tournaments.engine.results import MatchState

WINNERS_AVERAGE = "winners_average"


class Awards(NamedTuple):
    # For a "win", a "draw", a "loss" and each "game" won.
    match_points: Mapping[str, int] | None = None
    # Points for and against, or WINNERS_AVERAGE.
    bye_score: Sequence[int] | str | None = None
    # The winners' points, and those of the side that forfeits.
    forfeit_score: Sequence[int] | None = None


NO_AWARDS = Awards()


def award(
    records: Sequence[Record], matches: Sequence[MatchState], bye: ByeValue, awards: Awards
) -> None:
    """Add to `records`, which were tallied from `matches`."""
    if awards.bye_score and bye == "nothing":
        _add_free_rounds(records, matches)
    if awards.bye_score or awards.forfeit_score:
        averages = _winners_averages(records)
        for record in records:
            for at, result in enumerate(record.results):
                if score := _score(record, result, awards, averages):
                    scored = Result(result.fixture, result.kind, score[0], score[1], games=1)
                    record.results[at] = scored
                    record.count(result, -1)
                    record.count(scored)
    if worth := awards.match_points:
        for record in records:
            counts = {"win": record.wins, "draw": record.draws, "loss": record.losses}
            counts["game"] = sum(result.games_won for result in record.results)
            record.match_points = sum(each * counts[name] for name, each in worth.items())


def _score(
    record: Record, result: Result, awards: Awards, averages: Mapping[int, Sequence[int]]
) -> Sequence[int] | None:
    if result.kind == "won_by_forfeit":
        return awards.forfeit_score
    if result.kind == "forfeited":
        return awards.forfeit_score and awards.forfeit_score[::-1]
    # One who asked to skip the round has no fixture of its own, and no score.
    had_a_turn_out = result.kind == "sat_out" and record.entrant in result.fixture.sources
    if result.kind != "bye" and not had_a_turn_out:
        return None
    if isinstance(awards.bye_score, str):
        return averages.get(result.fixture.round)
    return awards.bye_score


def _winners_averages(records: Sequence[Record]) -> dict[int, Sequence[int]]:
    """By round, the points for and against of those who won by playing. A half rounds up."""
    wins = defaultdict(list)
    for result in (result for record in records for result in record.results):
        if result.kind == "won" and result.games:
            wins[result.fixture.round].append((result.points_for, result.points_against))
    return {
        number: [
            floor(Fraction(sum(points), len(points)) + Fraction(1, 2))
            for points in zip(*scores, strict=True)
        ]
        for number, scores in wins.items()
    }


def _add_free_rounds(records: Sequence[Record], matches: Sequence[MatchState]) -> None:
    """An odd group of a round robin has no fixtures for its byes: each entrant has one a cycle.

    A late entry adds rounds in which most have no match, so only the first free ones count.
    """
    sizes = Counter(record.group for record in records)
    booked = defaultdict(set)
    for match in matches:
        for side in match.sides:
            booked[side].add(match.fixture.round)
    with_a_result = {(m.fixture.group, m.fixture.round): m.fixture for m in matches if m.outcome}
    last = max((match.fixture.round for match in matches), default=0)
    for record in records:
        if (size := sizes[record.group]) % 2 and size > 1:
            own = booked[record.entrant]
            free = [number for number in range(1, last + 1) if number not in own]
            for number in free[: len(own) // (size - 1)]:
                if fixture := with_a_result.get((record.group, number)):
                    record.results.append(Result(fixture, "bye"))
