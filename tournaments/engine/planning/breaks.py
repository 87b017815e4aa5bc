"""What a break keeps from being called, and when one that follows a round is due."""

from tournaments.engine.fixtures import BreakPoint
from tournaments.engine.planning.state import StageState, TournamentState
from tournaments.engine.results import DONE, MatchState


def before_any_break(
    state: TournamentState, stage: StageState, matches: dict[str, MatchState]
) -> dict[str, MatchState]:
    """Those of the stage's `matches`, by key, that no break is holding back."""
    if state.on_break:
        return {}
    for point in state.breaks_after:
        later = _after(point, stage)
        matches = {key: match for key, match in matches.items() if key not in later}
    return matches


def is_reached(state: TournamentState, point: BreakPoint) -> bool:
    """Whether all that comes before the point has been played, and something is left after it."""
    left = [
        match.key in later
        for stage in state.stages
        for later in [_after(point, stage)]
        for match in stage.matches
        if match.status not in (*DONE, "held")
    ]
    return bool(left) and all(left)


def is_passed(state: TournamentState, point: BreakPoint) -> bool:
    """Whether a match that comes after the point has been called."""
    return any(
        match.called and match.key in later
        for stage in state.stages
        for later in [_after(point, stage)]
        for match in stage.matches
    )


def _after(point: BreakPoint, stage: StageState) -> set[str]:
    """The keys of the stage's matches that come after the point."""
    if stage.number > point.stage:
        return {match.key for match in stage.matches}
    if stage.number < point.stage or point.round is None:
        return set()
    later = {match.key for match in stage.matches if match.fixture.round > point.round}
    # Each section counts its own rounds, so a grand final can be a round 1.
    return later | stage.dependents(later)
