"""Who goes on from one stage to the next, and what a correction does to that."""

from dataclasses import replace

from tournaments.fixtures import EntryId, Side, descendants
from tournaments.planning.state import StageState, TournamentState
from tournaments.results import MatchRef
from tournaments.standings import Standing


def qualifiers(state: TournamentState, stage: StageState, rows: list[Standing]) -> tuple[Side, ...]:
    """The entrants that the standings of the stage before send to `stage`, in seed order."""
    gone = state.withdrawn - _members(stage.entrants or ())
    records = [row.record for row in rows if gone.isdisjoint(row.record.entrant)][: stage.take]
    seeds = [record.entrant for record in records]
    if state.before(stage).format.for_individuals and not stage.format.for_individuals:
        half = len(seeds) // 2
        best, worst = seeds[:half], reversed(seeds[half : 2 * half])
        return tuple(first + second for first, second in zip(best, worst, strict=True))
    groups = {record.entrant: record.group for record in records if record.group is not None}
    return tuple(stage.format.arrange(seeds, groups))


def follow_corrections(
    state: TournamentState, stage: StageState, stored: StageState
) -> TournamentState:
    """Carry changed results across the cut into `stage`, which has already begun.

    `stored` is the stage before, as it was until this round of planning settled its results.
    """
    before = state.before(stage)
    settled = {match.key: match for match in before.matches}
    corrected = [
        match
        for match in stored.matches
        if "held" in (match.status, settled[match.key].status)
        or settled[match.key].accepted != match.accepted
    ]
    if before.complete and not corrected:
        return state
    if before.complete and any(match.called for match in stage.matches):
        now = _members(qualifiers(state, stage, before.standings()))
        then = _members(qualifiers(state, stage, stored.standings(as_accepted=True)))
        if now in (then, _members(stage.entrants or ())):
            return state

    redrawn = reseed(state, stage)
    affected = _called(state) - _called(redrawn)
    if not affected:
        return redrawn
    held = (
        replace(match, status="held", affected=(*settled[match.key].affected, *sorted(affected)))
        for match in corrected
    )
    stored = replace(stored.with_matches(held), complete=False, in_doubt=before.in_doubt)
    state = state.with_stage(stored)
    for later in state.stages[stored.number :]:
        then_drawn = {match.key: match for match in redrawn.stages[later.number - 1].matches}
        stale = {match.key for match in later.matches if then_drawn.get(match.key) is not match}
        state = state.with_stage(replace(later, in_doubt=later.in_doubt | stale))
    return state


def reseed(state: TournamentState, stage: StageState) -> TournamentState:
    """Draw `stage` again from the corrected cut. Matches that come out the same are kept."""
    before = state.before(stage)
    if not before.complete:
        return _unbegun(state, stage.number)
    state = _unbegun(state, stage.number + 1)
    blank = replace(stage, entrants=qualifiers(state, stage, before.standings()), matches=())
    # As at the stage's start, with its tables free and its clock at zero.
    first_draw = state.with_stage(blank).draw(replace(blank, minutes_played=0))
    fresh = {fixture.key: fixture for fixture in first_draw}
    stale = {match.key for match in stage.matches if fresh.get(match.key) != match.fixture}
    stale |= descendants(fresh.values(), stale)
    kept = {match.key: match for match in stage.matches if match.key not in stale}
    redrawn = replace(blank, matches=tuple(kept.values()), complete=False).with_fixtures(
        fixture for key, fixture in fresh.items() if key not in kept
    )
    return state.with_stage(redrawn)


def _unbegun(state: TournamentState, first: int) -> TournamentState:
    for stage in state.stages[first - 1 :]:
        blank = replace(stage, entrants=None, matches=(), in_doubt=frozenset())
        state = state.with_stage(replace(blank, complete=False, minutes_played=0))
    return state


def _called(state: TournamentState) -> set[MatchRef]:
    return {(stage.number, m.key) for stage in state.stages for m in stage.matches if m.called}


def _members(entrants: tuple[Side, ...]) -> set[EntryId]:
    return {entry for entrant in entrants for entry in entrant}
