"""Dated matches: each waits for its night, and gives up its table when that night is over."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import count

from tournaments.engine.formats.base import SetupError
from tournaments.engine.planning.state import StageState, TournamentState
from tournaments.engine.results import MatchState
from tournaments.engine.timing import UNDATED, Timing


def keep_dates(state: TournamentState) -> TournamentState:
    """Date the matches that follow a schedule, and open and close their nights."""
    for stage in state.stages:
        if stage.round_time or any(match.timing is not UNDATED for match in stage.matches):
            early = _opened_with_the_round_before(stage, state.now)
            timed = (_timed(stage, match, state.now, early) for match in stage.matches)
            state = state.with_stage(replace(stage, matches=tuple(timed)))
    return state


def next_changes(state: TournamentState) -> Iterator[float]:
    """When a night opens or ends for a match that is still to be decided."""
    for match in state.matches():
        if match.timing.at is not None and match.to_play:
            moment = match.timing.night_ends_at or match.timing.at
            if moment > state.now:
                yield moment


def first_round_ahead(stage: StageState, now: float) -> int | None:
    """The first round whose night is to come, or else the one after all that are drawn."""
    if (round_time := stage.round_time) is None:
        return None
    drawn = max((match.fixture.round for match in stage.matches), default=0)
    return next(number for number in count(1) if number > drawn or round_time(number) > now)


def move(state: TournamentState, ids: Collection[str], to: float | None) -> TournamentState:
    """Give matches a new time or, with None, their round's. Their hands so far are kept."""
    for stage, matches in _still_to_play(state, ids):
        if stage.format.minutes_limit():
            raise SetupError(f"{stage.format.label} is played against one clock, with no dates.")
        moved = (
            replace(m, timing=Timing(_round_time(stage, m) if to is None else to, to is not None))
            for m in matches
        )
        state = state.with_stage(stage.with_matches(moved))
    return state


def call_now(state: TournamentState, ids: Collection[str]) -> TournamentState:
    """Open a night for matches, whatever their dates. Each then needs a table and its teams."""
    for stage, matches in _still_to_play(state, ids):
        if not all(match.published for match in matches):
            raise SetupError("That round is waiting for your check. Publish it first.")
        opened = (
            replace(match, timing=replace(match.timing, opened_at=state.now, left_over=False))
            for match in matches
            if not match.timing.due
        )
        state = state.with_stage(stage.with_matches(opened))
    return state


def _still_to_play(
    state: TournamentState, ids: Collection[str]
) -> list[tuple[StageState, list[MatchState]]]:
    if state.ended:
        raise SetupError("The tournament has been ended.")
    found = [(s, [m for m in s.matches if m.id in ids and m.to_play]) for s in state.stages]
    if sum(len(matches) for _, matches in found) < len(ids):
        raise SetupError("That match is no longer to be played.")
    return [(stage, matches) for stage, matches in found if matches]


def _round_time(stage: StageState, match: MatchState) -> float | None:
    return stage.round_time(match.fixture.round) if stage.round_time else None


def _timed(stage: StageState, match: MatchState, now: float, early: float | None) -> MatchState:
    timing = match.timing
    called_without_a_date = match.called and timing.at is None
    if not (timing.moved or timing.opened_at or called_without_a_date):
        timing = Timing(_round_time(stage, match))
    if timing.at is None:
        return match if timing == match.timing else replace(match, timing=UNDATED)
    if timing.ahead and match.published and None not in match.sides:
        # From now and not from its time, so that a night which the server slept through is played.
        opened_at = now if timing.at <= now else None if timing.moved else early
        timing = replace(timing, opened_at=opened_at)
    is_over = timing.night_ends_at is not None and now >= timing.night_ends_at
    if is_over and None in match.sides:
        # It was called early with its night, and never had its teams.
        timing, is_over = replace(timing, opened_at=None), False
    timing = replace(timing, left_over=is_over and match.to_play)
    if match.status == "playing" and not timing.due:
        return replace(match, timing=timing, status="waiting", table=None)
    return match if timing == match.timing else replace(match, timing=timing)


def _opened_with_the_round_before(stage: StageState, now: float) -> float | None:
    """When the latest round's night opened, if it was called early before that round was drawn."""
    if not (stage.format.draws_by_round and stage.round_time and stage.matches):
        return None
    latest = stage.matches[-1].fixture.round
    if latest == 1 or stage.round_time(latest) != stage.round_time(latest - 1):
        return None
    played = [m.timing for m in stage.matches if m.fixture.round == latest - 1 and m.called]
    together = len({timing.opened_at for timing in played}) == 1
    return played[0].opened_at if together and now < (played[0].night_ends_at or now) else None
