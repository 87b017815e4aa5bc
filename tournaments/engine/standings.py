"""Results in, ranks out. Pages, the API and the cut all rank through `standings`."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import accumulate, groupby
from typing import Any, NamedTuple

from tournaments.engine.awarded_points import NO_AWARDS, Awards, award
from tournaments.engine.fixtures import Side
from tournaments.engine.progress import progress
from tournaments.engine.records import Absences, ByeValue, Record, tally, with_draws
from tournaments.engine.results import MatchState

# An event keeps the version that it started under, so that no change of rule reaches back.
# Version 1 has no `Absences`, and no "forfeits" in its default orders.
RANKING_VERSION = 2


class Step(NamedTuple):
    """A tie-break that a row was put through, and the row's value. The greatest ranks first."""

    name: str
    value: Any


class Standing(NamedTuple):
    """`placed_by` is the tie-break that set the row apart, "seed", "left", or None if level."""

    rank: int
    record: Record
    placed_by: str | None
    # In its own table. Where two rows' steps first differ is why one is above the other.
    steps: tuple[Step, ...] = ()
    group_rank: int | None = None
    # Among those who have the same place in other groups.
    steps_across_groups: tuple[Step, ...] = ()


class TieBreak(NamedTuple):
    label: str
    # A record and those it is tied with give a value; the greatest ranks first.
    value: Callable[[Record, Sequence[Record]], Any]
    # What stands in for it between groups, which may differ in size and never meet.
    across_groups: str | None = None


def _per(total: int, count: int) -> Fraction:
    return Fraction(total, count) if count else Fraction(0)


def _head_to_head(record: Record, tied: Sequence[Record]) -> float:
    def among_them(opponents: list[Side]) -> int:
        return sum(opponents.count(other.entrant) for other in tied) if opponents else 0

    return with_draws(among_them(record.beaten), among_them(record.drew_with))


def _win_share(record: Record, _: Sequence[Record]) -> Fraction:
    return _per(2 * record.wins + record.draws, 2 * (record.played + record.missed))


TIE_BREAKS = {
    "progress": TieBreak("how far they got", lambda record, _: record.progress or ()),
    "match_points": TieBreak(
        "match points", lambda record, _: record.match_points, "match_points_a_match"
    ),
    "wins": TieBreak("wins", lambda record, _: record.ranked_wins, "win_share"),
    "head_to_head": TieBreak("head to head", _head_to_head),
    "opponents_wins": TieBreak("opponents' wins", lambda record, _: record.opponents_wins),
    "forfeits": TieBreak("fewer forfeits", lambda record, _: -record.forfeits),
    "point_difference": TieBreak(
        "point difference", lambda record, _: record.point_difference, "point_difference_a_game"
    ),
    "points_for": TieBreak("points scored", lambda record, _: record.points_for, "points_a_game"),
    "match_points_a_match": TieBreak(
        "match points a match",
        lambda record, _: _per(record.match_points or 0, record.played + record.missed),
    ),
    "win_share": TieBreak("share of games won", _win_share),
    "point_difference_a_game": TieBreak(
        "point difference a game",
        lambda record, _: _per(record.point_difference, record.games_scored),
    ),
    "points_a_game": TieBreak(
        "points a game", lambda record, _: _per(record.points_for, record.games_scored)
    ),
}

NEED_MATCH_POINTS = ("match_points", "match_points_a_match")

# The values of the step "left", which comes before every tie-break.
STAYED, LEFT, LEFT_WITHOUT_PLAYING = 0, -1, -2
NOBODY_ABSENT = Absences()


def default_order(usual: Sequence[str], ranking_version: int) -> tuple[str, ...]:
    """A format's `usual` tie-breaks, as an event of that version has them."""
    return tuple(name for name in usual if ranking_version > 1 or name != "forfeits")


def standings(
    entrants: Sequence[Side],
    matches: Sequence[MatchState],
    tie_breaks: Sequence[str],
    *,
    bye: ByeValue = "nothing",
    awards: Awards = NO_AWARDS,
    bonus: Mapping[Side, int] | None = None,
    absences: Absences | None = NOBODY_ABSENT,
    before_a_cut: bool = False,
    groups_in_order: bool = False,
    share_ranks: bool = False,
    as_accepted: bool = False,
) -> list[Standing]:
    """Rank `entrants`, given in seed order. Those who stay tied share a rank or go by seed.

    With groups, every group's winner ranks above every runner-up, and so on down. Before a cut
    those places go to entrants who have not left. With `groups_in_order`, each group ranks
    wholly above the next instead.
    `as_accepted` leaves out corrections that nothing has been built on yet.
    """
    records = tally(entrants, matches, bye, bonus or {}, absences, as_accepted)
    award(records, matches, bye, awards)
    if "progress" in tie_breaks:
        reached = progress(matches)
        for record in records:
            record.progress = reached.get(record.entrant)
    groups: dict[int | None, list[Record]] = {}
    for record in records:
        groups.setdefault(record.group, []).append(record)

    def presence(record: Record) -> int:
        if not absences or absences.left.isdisjoint(record.entrant):
            return STAYED
        if not record.has_played:
            return LEFT_WITHOUT_PLAYING
        return LEFT if before_a_cut and len(groups) > 1 and not groups_in_order else STAYED

    tables = [_ranked(group, tie_breaks, presence, share_ranks) for group in groups.values()]
    if len(tables) < 2:
        return tables[0] if tables else []
    if groups_in_order:
        starts = accumulate(map(len, tables), initial=0)
        return [
            row._replace(rank=above + row.rank, group_rank=row.rank)
            for above, table in zip(starts, tables, strict=False)
            for row in table
        ]

    def place(row: Standing) -> tuple[int, int]:
        return -presence(row.record), row.rank

    across = [TIE_BREAKS[name].across_groups or name for name in tie_breaks]
    in_groups = sorted((row for table in tables for row in table), key=lambda row: row.record.seed)
    rows: list[Standing] = []
    for _, same_place in groupby(sorted(in_groups, key=place), key=place):
        peers, ahead = {row.record.seed: row for row in same_place}, len(rows)
        for row in _ranked([each.record for each in peers.values()], across, presence, share_ranks):
            own = peers[row.record.seed]
            overall = {"rank": ahead + row.rank, "steps_across_groups": row.steps}
            rows.append(own._replace(group_rank=own.rank, **overall))  # type: ignore[arg-type]
    return rows


def first_difference(above: Sequence[Step], below: Sequence[Step]) -> int | None:
    """The index of the step that set two rows of one table apart. None if none did."""
    return next((at for at, (a, b) in enumerate(zip(above, below, strict=False)) if a != b), None)


def _ranked(
    records: list[Record], tie_breaks: Sequence[str], presence: Callable[[Record], int], share: bool
) -> list[Standing]:
    rows: list[Standing] = []
    for value, alike in groupby(sorted(records, key=presence, reverse=True), key=presence):
        for tied, steps in _separate(list(alike), tie_breaks, (Step("left", value),)):
            rank = len(rows) + 1
            if len(tied) == 1:
                last = steps[-1].name if steps[1:] else None
                rows.append(Standing(rank, tied[0], last if value == STAYED else "left", steps))
            elif share:
                rows += [Standing(rank, record, None, steps) for record in tied]
            else:
                rows += [Standing(rank + at, each, "seed", steps) for at, each in enumerate(tied)]
    return rows


def _separate(
    tied: list[Record], tie_breaks: Sequence[str], steps: tuple[Step, ...]
) -> Iterator[tuple[list[Record], tuple[Step, ...]]]:
    """Split `tied`, best first, as far as the tie-breaks can. Seed order is kept in each part."""
    if len(tied) < 2 or not tie_breaks:
        yield tied, steps
        return
    name = tie_breaks[0]
    values = {record.seed: TIE_BREAKS[name].value(record, tied) for record in tied}
    best_first = sorted(tied, key=lambda record: values[record.seed], reverse=True)
    for value, level in groupby(best_first, key=lambda record: values[record.seed]):
        part = list(level)
        again = name == "head_to_head" and len(part) < len(tied)
        yield from _separate(
            part, tie_breaks if again else tie_breaks[1:], (*steps, Step(name, value))
        )
