"""Standings with their names and reasons. The ranking itself is `tournaments.standings`."""

from dataclasses import dataclass

from scorekeeper.errors import NotFoundError
from tournaments.planning.state import StageState
from tournaments.queries.snapshot import Snapshot
from tournaments.queries.titles import group_name
from tournaments.standings import TIE_BREAKS, Record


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
    withdrawn: bool
    # None where the stage is no knockout.
    still_in: bool | None


def find_stage(snapshot: Snapshot, number: int | None = None) -> StageState:
    """By default the latest that has begun."""
    if number is None:
        return snapshot.state.current_stage
    if not 1 <= number <= len(snapshot.stages):
        raise NotFoundError(f"The tournament has no stage {number}.")
    return snapshot.state.stages[number - 1]


def tie_breaks_of(stage: StageState) -> tuple[str, ...]:
    return stage.tie_breaks or stage.format.tie_breaks


def standing_rows(snapshot: Snapshot, stage: StageState) -> list[StandingRow]:
    state, first = snapshot.state, tie_breaks_of(stage)[0]
    rows = []
    for rank, record, placed_by, group_rank in stage.standings(share_ranks=state.ended):
        explanation = ""
        if placed_by not in (None, first) and (record.played or record.byes):
            explanation = (
                "on seeding" if placed_by == "seed" else f"on {TIE_BREAKS[str(placed_by)].label}"
            )
        rows.append(
            StandingRow(
                rank=rank,
                name=snapshot.name(record.entrant),
                record=record,
                placed_by=placed_by,
                explanation=explanation,
                group=group_name(record.group),
                group_rank=group_rank,
                withdrawn=not state.withdrawn.isdisjoint(record.entrant),
                still_in=record.progress.still_in if record.progress else None,
            )
        )
    return rows


def by_group(rows: list[StandingRow]) -> list[StandingRow]:
    """Each group's rows together, still in rank order."""
    return sorted(rows, key=lambda row: row.record.group or 0)


def decided_by_seed(snapshot: Snapshot) -> list[str]:
    """A warning for each cut that falls between two entries whom only their seeds set apart."""
    warnings = []
    for before, stage in zip(snapshot.state.stages, snapshot.state.stages[1:], strict=False):
        if not (stage.take and before.complete) or stage.complete:
            continue
        rows = [
            row
            for row in before.standings(share_ranks=True)
            if snapshot.state.withdrawn.isdisjoint(row.record.entrant)
        ]
        if len(rows) > stage.take and rows[stage.take - 1].rank == rows[stage.take].rank:
            made_it, missed = (
                snapshot.name(rows[stage.take + at].record.entrant) for at in (-1, 0)
            )
            warnings.append(
                f"{made_it} made the cut of {stage.take} ahead of {missed} on seeding alone: "
                "they are level on every tie-break."
            )
    return warnings


def final_places(snapshot: Snapshot) -> dict[str, int]:
    """By entry id. Those who reached a later stage place above all who did not."""
    places: dict[str, int] = {}
    for stage in reversed([stage for stage in snapshot.state.stages if stage.begun]):
        rows = [r for r in standing_rows(snapshot, stage) if r.record.entrant[0] not in places]
        ahead, ranks = len(places), [row.rank for row in rows]
        for row in rows:
            places |= dict.fromkeys(row.record.entrant, ahead + ranks.index(row.rank) + 1)
    return places
