"""Standings with their names and reasons. The ranking itself is `tournaments.engine.standings`."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise

from scorekeeper.server.right_of_way import between_saves
from scorekeeper.wording import bidi_safe, number
from tournaments.engine.planning.cuts import brought_back
from tournaments.engine.planning.state import StageState
from tournaments.engine.records import Record
from tournaments.engine.standings import TIE_BREAKS, Standing
from tournaments.running.queries.snapshot import Snapshot, numbered_stage
from tournaments.running.queries.titles import group_name
from tournaments.standings.queries.ranking_figures import Column, Figures

WITHDRAWN, GONE_HOME = "Withdrawn", "Gone home"


@dataclass(frozen=True)
class StandingRow:
    rank: int
    name: str
    record: Record
    placed_by: str | None
    # Said only where the first tie-break did not settle it.
    explanation: str
    group: str
    group_rank: int | None
    # WITHDRAWN, GONE_HOME, or empty.
    left: str
    # None where the stage is no knockout.
    still_in: bool | None
    won_and_lost: str
    # The stage's columns, which every row shares, and this row's text for each.
    columns: tuple[Column, ...]
    figures: tuple[str, ...]
    # By tie-break, for programs: every one that the stage ranks by, whether or not it was needed.
    values: Callable[[], dict[str, object]] = field(compare=False)
    # Why it is above the next row of its table. Empty for the last.
    why: str


def find_stage(snapshot: Snapshot, number: int | None = None) -> StageState:
    """The stage with that number, or by default the latest that has begun."""
    if number is None:
        return snapshot.state.current_stage
    return numbered_stage(snapshot.state.stages, number)


def standing_rows(snapshot: Snapshot, stage: StageState) -> list[StandingRow]:
    state = snapshot.state
    ranked = state.standings(stage, share_ranks=state.ended)
    figures, first = Figures(snapshot, stage, ranked), state.tie_breaks(stage)[0]
    return [
        StandingRow(
            rank=row.rank,
            name=snapshot.name(row.record.entrant),
            record=row.record,
            placed_by=row.placed_by,
            explanation="" if row.placed_by == first else _explanation(row),
            group=group_name(row.record.group, stage.format.group_word),
            group_rank=row.group_rank,
            left=_how_it_left(snapshot, row.record),
            still_in=row.record.progress.still_in if row.record.progress else None,
            won_and_lost=f"{number(row.record.wins)}–{row.record.losses}",
            columns=figures.columns,
            figures=figures.texts(row),
            values=partial(figures.values, row),
            why=figures.why(row),
        )
        for row in between_saves(ranked)
    ]


def by_group(rows: list[StandingRow]) -> list[StandingRow]:
    """Each group's rows together, still in rank order."""
    return sorted(rows, key=lambda row: row.record.group or 0)


def decided_by_seed(snapshot: Snapshot) -> list[str]:
    """A warning for each cut that falls between two entries whom only their seeds set apart."""
    warnings = []
    for before, stage in pairwise(snapshot.state.stages):
        if not (stage.take and before.complete) or stage.complete:
            continue
        out = snapshot.state.left - stage.members
        rows = [r for r in snapshot.state.standings(before) if out.isdisjoint(r.record.entrant)]
        warnings += [
            f"{bidi_safe(snapshot.name(made_it.record.entrant))} made the cut of {stage.take} "
            f"ahead of {bidi_safe(snapshot.name(missed.record.entrant))} on seeding alone: "
            "they are level on every tie-break."
            for made_it, missed in _level_across(rows[: stage.take], rows[stage.take :])
        ]
    return warnings


def missed_a_cut(snapshot: Snapshot) -> list[str]:
    """A warning for each entry that has come back to a cut which was made without it."""
    return [
        f"{bidi_safe(snapshot.names[entry])} was brought back after the cut was made without "
        "them. Replay makes the cut again, and Let play stand leaves them out."
        for before, stage in pairwise(snapshot.state.stages)
        if any(match.status == "held" for match in before.matches)
        for entry in sorted(brought_back(snapshot.state, stage) & before.members)
    ]


def final_places(snapshot: Snapshot) -> dict[str, int]:
    """Places by entry id. Those who reached a later stage place above all who did not."""
    places: dict[str, int] = {}
    for stage in reversed([stage for stage in snapshot.state.stages if stage.begun]):
        ranked = snapshot.state.standings(stage, share_ranks=snapshot.state.ended)
        rows = [row for row in ranked if row.record.entrant[0] not in places]
        ahead, ranks = len(places), [row.rank for row in rows]
        for row in rows:
            places |= dict.fromkeys(row.record.entrant, ahead + ranks.index(row.rank) + 1)
    return places


def _level_across(made: list[Standing], missed: list[Standing]) -> list[tuple[Standing, Standing]]:
    """The last in and the first out, of each group and between groups, where they are level."""
    last_in = {row.record.group: row for row in made}
    first_out = {row.record.group: row for row in reversed(missed)}
    level = [
        (row, below)
        for group, row in last_in.items()
        if (below := first_out.get(group)) and row.steps == below.steps
    ]
    return level + [
        (row, below)
        for row, below in zip(made[-1:], missed, strict=False)
        if row.record.group != below.record.group
        and (row.group_rank, row.steps_across_groups)
        == (below.group_rank, below.steps_across_groups)
    ]


def _explanation(row: Standing) -> str:
    if not row.placed_by or row.placed_by == "left" or not (row.record.played or row.record.byes):
        return ""
    return "on seeding" if row.placed_by == "seed" else f"on {TIE_BREAKS[row.placed_by].label}"


def _how_it_left(snapshot: Snapshot, record: Record) -> str:
    if not snapshot.state.withdrawn.isdisjoint(record.entrant):
        return WITHDRAWN
    return "" if snapshot.state.gone_home.isdisjoint(record.entrant) else GONE_HOME
