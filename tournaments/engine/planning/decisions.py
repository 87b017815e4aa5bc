"""The director's answer to a held match. Plan again afterwards."""

from dataclasses import replace

from tournaments.engine.planning import cuts
from tournaments.engine.planning.redrawing import redraw
from tournaments.engine.planning.state import StageState, TournamentState
from tournaments.engine.results import MatchState


def keep(state: TournamentState, stage: StageState, held: MatchState) -> TournamentState:
    """Play stands: those who went on stay on, whatever the corrected games say."""
    if held.drawn and held.outcome:
        kept = replace(held, status="finished", accepted=held.outcome, affected=())
    elif held.advanced is None:
        kept = replace(held, status="void", absent=(0, 1), accepted=None, affected=())
    elif held.outcome is None and held.accepted and held.accepted.forfeit:
        kept = replace(held, status="finished", absent=(1 - held.advanced,), affected=())
        kept = replace(kept, accepted=kept.outcome)
    else:
        kept = replace(held, status="finished", ruling=held.advanced, affected=())
        kept = replace(kept, accepted=kept.outcome)
    state = state.with_stage(stage.with_matches([kept]))
    return cuts.let_stand(state, stage) if _crosses_a_cut(stage, held) else state


def replay(state: TournamentState, stage: StageState, held: MatchState) -> TournamentState:
    """Drop the affected matches, and set them up again for the teams that earned them."""
    voided = {key for number, key in held.affected if number == stage.number}
    earlier = [match for match in stage.matches if match.key in voided]
    stage = stage.with_fixtures(match.fixture for match in earlier)
    stage, _ = redraw(stage, earlier, state.withdrawn)
    state = state.with_stage(replace(stage, complete=state.is_complete(stage)))
    if _crosses_a_cut(stage, held):
        return cuts.reseed(state, state.stages[stage.number])[0]
    return state


def _crosses_a_cut(stage: StageState, held: MatchState) -> bool:
    return any(number > stage.number for number, _ in held.affected)
