"""Compare what the results imply with what is stored. Planning twice changes nothing."""

from dataclasses import replace

from tournaments.engine.planning import cuts
from tournaments.engine.planning.nights import keep_dates
from tournaments.engine.planning.slots import settle
from tournaments.engine.planning.state import StageState, TournamentState
from tournaments.engine.planning.tables import call_tables
from tournaments.engine.results import DONE, MatchState


def plan(state: TournamentState) -> TournamentState:
    """Fill slots, hold corrections, draw rounds, begin stages and call tables."""
    stored = state.stages
    for stage in (each for each in stored if each.in_doubt):
        state = state.with_stage(replace(stage, in_doubt=frozenset()))
    for index in range(len(stored)):
        if index and state.stages[index].begun:
            state = cuts.follow_corrections(state, state.stages[index], stored[index - 1])
        stage = state.stages[index]
        may_draw = not state.ended and all(each.complete for each in state.stages[:index])
        if not stage.begun and may_draw:
            stage = _begun(state, stage)
        if not stage.begun:
            break
        state = _advanced(state, stage, may_draw)
    return call_tables(keep_dates(_ended_early(state, stored) if state.ended else state))


def _begun(state: TournamentState, stage: StageState) -> StageState:
    if stage.number > 1:
        return cuts.make_cut(state, stage)
    present = (entry for entry in state.entries if entry not in state.left)
    return replace(stage, entrants=tuple((entry,) for entry in present))


def _advanced(state: TournamentState, stage: StageState, may_draw: bool) -> TournamentState:
    review = stage.review
    # A round that was taken back stays under review, however often it is drawn again.
    drafting = review or any(not match.published for match in stage.matches)
    stage = replace(stage, stopped=stage.stopped or stage.past_its_end, review=drafting)
    stage = _without_stale_draft(state, settle(stage, state.withdrawn), stage)
    # More than once only where byes and walkovers decide a whole round.
    while may_draw and (fixtures := state.with_stage(stage).draw(stage)):
        stage = settle(stage.with_fixtures(fixtures), state.withdrawn)
    if stage.stopped:
        uncalled = [m for m in stage.matches if m.status == "void" and not (m.called or m.absent)]
        stage = stage.with_voided(_byes_beside(stage, uncalled))
    return state.with_stage(replace(stage, review=review, complete=state.is_complete(stage)))


def _without_stale_draft(
    state: TournamentState, stage: StageState, stored: StageState
) -> StageState:
    """A round under review is drawn again if what it was drawn from has changed."""
    draft = [match for match in stage.matches if not match.published]
    if not draft:
        return stage
    number = draft[0].fixture.round
    due = state.field(stage).available(number)
    stale = {e for side in due for e in side} != {e for match in draft for e in match.entries}
    stale |= stage.stopped or number > (stage.format.planned_rounds(len(stage.entrants or ())) or 0)
    if stage.format.pairs_by_wins:
        pairs = zip(stage.matches, stored.matches, strict=True)
        stale |= any((a.advanced, a.drawn) != (b.advanced, b.drawn) for a, b in pairs)
    if not stale:
        return stage
    in_doubt = stage.in_doubt - {match.key for match in draft}
    return replace(stage, matches=stage.matches[: -len(draft)], in_doubt=in_doubt)


def _ended_early(state: TournamentState, stored: tuple[StageState, ...]) -> TournamentState:
    """Void what is unplayed after an early end. A result taken back since can be entered again."""
    for stage, was in zip(state.stages, stored, strict=True):
        reopened = {match.key for match in was.matches if match.called and match.status != "void"}
        unplayed = [
            match
            for match in stage.matches
            if match.status not in (*DONE, "held") and not (match.called and match.key in reopened)
        ]
        state = state.with_stage(stage.with_voided(unplayed + _byes_beside(stage, unplayed)))
    return state


def _byes_beside(stage: StageState, unplayed: list[MatchState]) -> list[MatchState]:
    """The byes of rounds that were cut short. Each would be a win that others had no chance of."""
    cut_short = {match.fixture.round for match in unplayed if stage.format.draws_by_round}
    return [m for m in stage.matches if m.status == "bye" and m.fixture.round in cut_short]
