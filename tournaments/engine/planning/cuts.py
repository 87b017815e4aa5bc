"""Who goes on from one stage to the next, and what a correction does to that."""

from dataclasses import replace

from tournaments.engine.fixtures import EntryId, Side, descendants
from tournaments.engine.planning.redrawing import redraw
from tournaments.engine.planning.state import StageState, TournamentState
from tournaments.engine.results import MatchRef, MatchState
from tournaments.engine.standings import Standing


def make_cut(state: TournamentState, stage: StageState) -> StageState:
    """Give `stage` the entrants that the stage before sends to it as things now stand."""
    left = state.left - stage.members
    rows = state.standings(state.before(stage), left=left)
    return replace(stage, entrants=_qualifiers(state, stage, rows, left), left_before_cut=left)


def brought_back(state: TournamentState, stage: StageState) -> frozenset[EntryId]:
    """Those who missed the cut into `stage` by having left, and have come back since."""
    return (stage.left_before_cut or frozenset()) - state.left


def let_stand(state: TournamentState, before: StageState) -> TournamentState:
    """Accept the cut after the stage `before` as it is, whoever has been brought back."""
    stage = state.stages[before.number]
    if not (back := brought_back(state, stage)):
        return state
    return state.with_stage(replace(stage, left_before_cut=(stage.left_before_cut or back) - back))


def follow_corrections(
    state: TournamentState, stage: StageState, stored: StageState
) -> TournamentState:
    """Carry changed results across the cut into `stage`, which has already begun.

    `stored` is the stage before, as it was until this round of planning settled its results.
    """
    before, back = state.before(stage), brought_back(state, stage)
    settled = {match.key: match for match in before.matches}
    corrected = [
        match
        for match in stored.matches
        if "held" in (match.status, settled[match.key].status)
        or settled[match.key].accepted != match.accepted
    ] or _last_result_of(stored, back)
    if before.complete and not corrected:
        return state
    if before.complete and any(match.called for match in stage.matches):
        out = state.left - stage.members
        now = _qualifiers(state, stage, state.standings(before), out)
        as_cut = state.standings(stored, as_accepted=True, left=stage.left_before_cut)
        then = _qualifiers(state, stage, as_cut, out | back)
        if _members(now) in (_members(then), stage.members):
            return let_stand(state, before)
    redrawn, affected = reseed(state, stage)
    if not affected:
        return redrawn
    held = (
        replace(match, status="held", affected=(*settled[match.key].affected, *sorted(affected)))
        for match in corrected
    )
    stored = replace(stored.with_matches(held), complete=False, in_doubt=before.in_doubt)
    state = state.with_stage(stored)
    for later in state.stages[stored.number :]:
        then_drawn = {m.key: m.fixture for m in redrawn.stages[later.number - 1].matches}
        stale = {
            match.key
            for match in later.matches
            if then_drawn.get(match.key) != match.fixture or (later.number, match.key) in affected
        }
        state = state.with_stage(replace(later, in_doubt=later.in_doubt | stale))
    return state


def reseed(state: TournamentState, stage: StageState) -> tuple[TournamentState, set[MatchRef]]:
    """Draw `stage` again from the corrected cut. Matches that come out the same are kept.

    Returns the new state, and the matches that had been called and are not in it.
    """
    if not state.before(stage).complete:
        return _unbegun(state, stage.number)
    state, dropped = _unbegun(state, stage.number + 1)
    blank = replace(make_cut(state, stage), matches=(), complete=False)
    # As at the stage's start, with its tables free and its clock at zero.
    first_draw = state.with_stage(blank).draw(replace(blank, minutes_played=0, stopped=False))
    fresh = {fixture.key: fixture for fixture in first_draw}
    stale = {match.key for match in stage.matches if fresh.get(match.key) != match.fixture}
    stale |= descendants(fresh.values(), stale)
    kept = {match.key: match for match in stage.matches if match.key not in stale}
    redrawn = replace(blank, matches=tuple(kept.values())).with_fixtures(
        fixture for key, fixture in fresh.items() if key not in kept
    )
    earlier = (match for match in stage.matches if match.key in stale)
    redrawn, spare = redraw(redrawn, earlier, state.withdrawn)
    # A round that is partly played can no longer wait for review.
    if any(match.called for match in redrawn.matches):
        redrawn = redrawn.with_matches(replace(m, published=True) for m in redrawn.matches)
    return state.with_stage(redrawn), dropped | {(stage.number, match.key) for match in spare}


def _qualifiers(
    state: TournamentState, stage: StageState, rows: list[Standing], out: frozenset[EntryId]
) -> tuple[Side, ...]:
    """The entrants that `rows` send to `stage`, in seed order, passing over those who are `out`."""
    records = [row.record for row in rows if out.isdisjoint(row.record.entrant)][: stage.take]
    seeds = [record.entrant for record in records]
    if state.before(stage).format.for_individuals and not stage.format.for_individuals:
        half = len(seeds) // 2
        best, worst = seeds[:half], reversed(seeds[half : 2 * half])
        return tuple(first + second for first, second in zip(best, worst, strict=True))
    grouped = () if state.before(stage).format.groups_in_order else records
    groups = {record.entrant: record.group for record in grouped if record.group is not None}
    return tuple(stage.format.arrange(seeds, groups))


def _last_result_of(stage: StageState, entries: frozenset[EntryId]) -> list[MatchState]:
    """The match to hold for entries that are back: their last result, or else the stage's."""
    finished = [match for match in stage.matches if match.status == "finished"] if entries else []
    return ([match for match in finished if not entries.isdisjoint(match.entries)] or finished)[-1:]


def _unbegun(state: TournamentState, first: int) -> tuple[TournamentState, set[MatchRef]]:
    """Take back the stages from number `first` on, and say which of their matches were called."""
    called = set()
    for stage in state.stages[first - 1 :]:
        called |= {(stage.number, match.key) for match in stage.matches if match.called}
        blank = replace(stage, entrants=None, left_before_cut=None, matches=(), arranged={})
        state = state.with_stage(
            replace(blank, in_doubt=frozenset(), complete=False, minutes_played=0, stopped=False)
        )
    return state, called


def _members(entrants: tuple[Side, ...]) -> set[EntryId]:
    return {entry for entrant in entrants for entry in entrant}
