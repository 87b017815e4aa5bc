"""Results in, ranks out. Pages, the API and the cut all rank through `standings`."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import groupby
from typing import Any, Literal, NamedTuple

from tournaments.fixtures import Side
from tournaments.progress import Progress, progress
from tournaments.results import MatchState

# What a bye is worth: a win in Swiss, a line in the record for a sit-out, else nothing.
ByeValue = Literal["win", "noted", "nothing"]


@dataclass
class Record:
    entrant: Side
    seed: int
    group: int | None = None
    played: int = 0
    wins: int = 0
    losses: int = 0
    byes: int = 0
    # Wins given or taken by the director. They are included in `wins`.
    bonus: int = 0
    points_for: int = 0
    points_against: int = 0
    games_scored: int = 0
    opponents_wins: int = 0
    progress: Progress | None = None
    opponents: list[Side] = field(default_factory=list)
    beaten: list[Side] = field(default_factory=list)

    @property
    def point_difference(self) -> int:
        return self.points_for - self.points_against


class Standing(NamedTuple):
    """`placed_by` is the tie-break that set the row apart, "seed", or None for a shared rank."""

    rank: int
    record: Record
    placed_by: str | None
    group_rank: int | None = None


class TieBreak(NamedTuple):
    label: str
    # A record and those it is tied with give a value; the greatest ranks first.
    value: Callable[[Record, Sequence[Record]], Any]
    # What stands in for it between groups, which may differ in size and never meet.
    across_groups: str | None = None


def _per(total: int, count: int) -> Fraction:
    return Fraction(total, count) if count else Fraction(0)


def _head_to_head(record: Record, tied: Sequence[Record]) -> int:
    return sum(record.beaten.count(other.entrant) for other in tied) if record.beaten else 0


TIE_BREAKS = {
    "progress": TieBreak("how far they got", lambda record, _: record.progress or ()),
    "wins": TieBreak("wins", lambda record, _: record.wins, "win_share"),
    "head_to_head": TieBreak("head to head", _head_to_head),
    "opponents_wins": TieBreak("opponents' wins", lambda record, _: record.opponents_wins),
    "point_difference": TieBreak(
        "point difference", lambda record, _: record.point_difference, "point_difference_a_game"
    ),
    "points_for": TieBreak("points scored", lambda record, _: record.points_for, "points_a_game"),
    "win_share": TieBreak("share of games won", lambda record, _: _per(record.wins, record.played)),
    "point_difference_a_game": TieBreak(
        "point difference a game",
        lambda record, _: _per(record.point_difference, record.games_scored),
    ),
    "points_a_game": TieBreak(
        "points a game", lambda record, _: _per(record.points_for, record.games_scored)
    ),
}


def standings(
    entrants: Sequence[Side],
    matches: Sequence[MatchState],
    tie_breaks: Sequence[str],
    *,
    bye: ByeValue = "nothing",
    bonus: Mapping[Side, int] | None = None,
    share_ranks: bool = False,
    as_accepted: bool = False,
) -> list[Standing]:
    """Rank `entrants`, given in seed order. Those who stay tied share a rank or go by seed.

    With groups, every group's winner ranks above every runner-up, and so on down.
    `as_accepted` leaves out corrections that nothing has been built on yet.
    """
    records = tally(entrants, matches, bye, bonus or {}, as_accepted)
    if "progress" in tie_breaks:
        reached = progress(matches)
        for record in records:
            record.progress = reached.get(record.entrant)
    groups = {record.group for record in records}
    if len(groups) < 2:
        return _ranked(records, tie_breaks, share_ranks)

    in_group = {
        row.record.entrant: row
        for group in groups
        for row in _ranked([r for r in records if r.group == group], tie_breaks, share_ranks)
    }
    across = [TIE_BREAKS[name].across_groups or name for name in tie_breaks]
    rows: list[Standing] = []
    for place in sorted({row.rank for row in in_group.values()}):
        peers = [record for record in records if in_group[record.entrant].rank == place]
        ahead = len(rows)
        rows += [
            in_group[row.record.entrant]._replace(rank=ahead + row.rank, group_rank=place)
            for row in _ranked(peers, across, share_ranks)
        ]
    return rows


def tally(
    entrants: Sequence[Side],
    matches: Sequence[MatchState],
    bye: ByeValue,
    bonus: Mapping[Side, int],
    as_accepted: bool = False,
) -> list[Record]:
    """Each entrant's record, in seed order. Only decided matches count."""
    records = [
        Record(entrant, seed, wins=bonus.get(entrant, 0), bonus=bonus.get(entrant, 0))
        for seed, entrant in enumerate(entrants, start=1)
    ]
    of_entry = {entry: record for record in records for entry in record.entrant}
    for match in matches:
        # A side is one entrant, or two who are partners for this round only.
        sides = [
            {of_entry[entry].entrant: of_entry[entry] for entry in side or () if entry in of_entry}
            for side in match.sides
        ]
        outcome = match.accepted if as_accepted else match.outcome
        for index, side in enumerate(sides):
            for record in side.values():
                record.group = match.fixture.group
                if match.status == "bye" and bye != "nothing":
                    record.byes += 1
                    record.wins += bye == "win"
                elif outcome:
                    record.played += 1
                    record.wins += outcome.winner == index
                    record.losses += outcome.winner != index
                    record.points_for += outcome.points[index]
                    record.points_against += outcome.points[1 - index]
                    record.games_scored += outcome.games
                    record.opponents += sides[1 - index]
                    if outcome.winner == index:
                        record.beaten += sides[1 - index]
    for record in records:
        record.opponents_wins = sum(of_entry[other[0]].wins for other in record.opponents)
    return records


def _ranked(records: list[Record], tie_breaks: Sequence[str], share: bool) -> list[Standing]:
    rows: list[Standing] = []
    for tied, placed_by in _separate(records, tie_breaks, None):
        rank = len(rows) + 1
        if len(tied) == 1:
            rows.append(Standing(rank, tied[0], placed_by))
        elif share:
            rows += [Standing(rank, record, None) for record in tied]
        else:
            rows += [Standing(rank + step, record, "seed") for step, record in enumerate(tied)]
    return rows


def _separate(
    tied: list[Record], tie_breaks: Sequence[str], placed_by: str | None
) -> Iterator[tuple[list[Record], str | None]]:
    """Split `tied`, best first, as far as the tie-breaks can. Seed order is kept in each part."""
    if len(tied) < 2 or not tie_breaks:
        yield tied, placed_by
        return
    name = tie_breaks[0]
    values = {record.seed: TIE_BREAKS[name].value(record, tied) for record in tied}
    best_first = sorted(tied, key=lambda record: values[record.seed], reverse=True)
    for _, level in groupby(best_first, key=lambda record: values[record.seed]):
        part = list(level)
        again = name == "head_to_head" and len(part) < len(tied)
        yield from _separate(part, tie_breaks if again else tie_breaks[1:], name)
