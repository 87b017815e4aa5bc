"""What the director can do to a running tournament. Plan again afterwards.

Each raises `SetupError`, with the cause, where it cannot be done.
"""

from dataclasses import replace

from tournaments.engine.fixtures import EntryId, Side
from tournaments.engine.formats.base import MAX_ENTRIES, SetupError
from tournaments.engine.planning.nights import first_round_ahead
from tournaments.engine.planning.state import StageState, TournamentState
from tournaments.engine.results import DONE, MatchState


def admit(state: TournamentState, entry: EntryId) -> TournamentState:
    """Let a late entry into the first stage. It may be in `state.entries` already."""
    _check_running(state)
    stage = state.stages[0]
    if entry not in state.entries:
        state = replace(state, entries=(*state.entries, entry))
    if len(set(state.entries) - state.left) > MAX_ENTRIES:
        raise SetupError(f"A tournament takes at most {MAX_ENTRIES:,} entries.")
    if stage.entrants is None:
        return state
    if (entry,) in stage.entrants:
        raise SetupError("That entry is in the draw already.")
    # A round-by-round stage that ran out of players can go on with a new one.
    is_over = stage.complete and not stage.format.draws_by_round
    if is_over or stage.stopped or stage.past_its_end or state.current_stage.number > 1:
        raise SetupError("The first stage is over, so a late entry has nothing to join.")
    field = replace(state.field(stage), round_ahead=first_round_ahead(stage, state.now))
    fixtures = stage.format.admit(field, (entry,))
    stage = replace(stage, entrants=(*stage.entrants, (entry,)), complete=False)
    return state.with_stage(stage.with_fixtures(fixtures))


def leave(state: TournamentState, entry: EntryId) -> TournamentState:
    """Withdraw an entry. A walkover that it made no use of is void, since both sides have left."""
    state = replace(state, withdrawn=state.withdrawn | {entry})
    stage = state.current_stage
    if stage.complete or state.ended:
        return state
    called = {match.key for match in stage.matches if match.called}
    over, unused = _in_rounds_that_are_over(stage), []
    for match in reversed([match for match in stage.matches if entry in match.entries]):
        if match.key in over:
            break
        if _walked_over(match, entry):
            if not called.isdisjoint(stage.dependents([match.key])):
                break
            unused.append(replace(match, absent=(0, 1)))
        elif match.called:
            break
    return state.with_stage(stage.with_matches(unused))


def go_home(state: TournamentState, entry: EntryId) -> TournamentState:
    """Let an entry play any match that it is in, and leave it out of later draws and cuts."""
    _check_running(state)
    kind = state.current_stage.format
    if not kind.draws_as_it_goes:
        raise SetupError(f"{kind.label} has its matches drawn already. Withdraw the entry instead.")
    return replace(state, gone_home=state.gone_home | {entry})


def reinstate(state: TournamentState, entry: EntryId, replay: bool = False) -> TournamentState:
    """Bring back an entry that has left.

    Its forfeits in rounds that are over stay, unless `replay`. The others reopen, or are held if
    play has been built on them.
    """
    _check_running(state)
    if entry not in state.left:
        raise SetupError("That entry has not withdrawn.")
    for stage in state.stages[1:]:
        if stage.begun:
            left = state.left if stage.left_before_cut is None else stage.left_before_cut
            # Even if it left after the cut, a correction since may have passed it over.
            missed_it = (left | {entry}) - stage.members
            state = state.with_stage(replace(stage, left_before_cut=missed_it))
    state = replace(state, withdrawn=state.withdrawn - {entry}, gone_home=state.gone_home - {entry})
    if entry not in state.stages[0].members:
        return admit(state, entry)
    for stage in state.stages:
        stay = set() if replay else settled_forfeits(stage, entry)
        missed = (m for m in stage.matches if m.absent and entry in m.entries and m.key not in stay)
        back = [_present(match, entry, state.withdrawn) for match in missed]
        state = state.with_stage(stage.with_matches(back))
    return state


def settled_forfeits(stage: StageState, entry: EntryId) -> set[str]:
    """The keys of matches that the entry was absent from, in rounds that are over."""
    return _in_rounds_that_are_over(stage) & {
        match.key
        for match in stage.matches
        if any(entry in (match.sides[side] or ()) for side in match.absent)
    }


def publish(state: TournamentState) -> TournamentState:
    """Let the round under review be called to its tables."""
    stage, draft = _under_review(state)
    return state.with_stage(stage.with_matches(replace(m, published=True) for m in draft))


def swap_seats(state: TournamentState, entry_a: EntryId, entry_b: EntryId) -> TournamentState:
    """Exchange two entries' places in the round under review. Either may have a bye."""
    stage, draft = _under_review(state)
    if not {entry_a, entry_b} <= {entry for match in draft for entry in match.entries}:
        raise SetupError("Both entries must be in the round under review.")
    # Two players who came through a cut as a team move as one.
    entrant = {entry: side for side in stage.entrants or () for entry in side}
    first, second = entrant[entry_a], entrant[entry_b]
    if first == second:
        raise SetupError("Choose two different entries to swap.")
    moves = dict(zip(first + second, second + first, strict=True))

    def reseated(match: MatchState) -> MatchState:
        one, other = (_moved(side or (), moves) for side in match.sides)
        fixture = replace(match.fixture, sources=(one, other))
        return replace(match, fixture=fixture, sides=(one, other))

    moved = [reseated(match) for match in draft if not moves.keys().isdisjoint(match.entries)]
    number = draft[0].fixture.round
    as_drawn = {match.sides for match in draft if moves.keys().isdisjoint(match.entries)}
    kept = [pairing for pairing in stage.arranged.get(number, ()) if pairing in as_drawn]
    made = [(match.sides[0] or (), match.sides[1] or ()) for match in moved]
    stage = replace(stage, arranged={number: (*kept, *made)})
    return state.with_stage(stage.with_matches(moved))


def take_back(state: TournamentState) -> TournamentState:
    """Remove the latest round. It is drawn again, and waits to be published.

    Only the caller can know whether a hand of an unfinished game has been entered.
    """
    _check_running(state)
    stage = state.current_stage
    if not stage.format.draws_by_round:
        raise SetupError(f"{stage.format.label} is not drawn by round, so none can be taken back.")
    if stage.stopped:
        raise SetupError("The stage has ended, so no round of it can be drawn again.")
    if not stage.matches:
        raise SetupError("No round has been drawn yet.")
    latest = stage.matches[-1].fixture.round
    games = (game for m in stage.matches if m.fixture.round == latest for game in m.games)
    if any(game.played_out for game in games):
        raise SetupError(f"Round {latest} has a result, so it cannot be taken back.")
    earlier = tuple(match for match in stage.matches if match.fixture.round < latest)
    return state.with_stage(replace(stage, matches=earlier, review=True, complete=False))


def end_stage(state: TournamentState, number: int) -> TournamentState:
    """Call no more of the stage's matches. Those in play finish, and count."""
    _check_running(state)
    stage = state.stages[number - 1]
    if not stage.format.can_stop:
        raise SetupError("A knockout has no standings to stop at, so it is played to its end.")
    if not stage.begun or stage.complete:
        raise SetupError(f"Stage {number} {'is over' if stage.begun else 'has not begun'}.")
    return state.with_stage(replace(stage, stopped=True))


def end(state: TournamentState) -> TournamentState:
    """Stop the event, and void the matches that have no result."""
    for stage in state.stages:
        unfinished = (m for m in stage.matches if m.status not in (*DONE, "held") and not m.outcome)
        state = state.with_stage(stage.with_voided(unfinished))
    return replace(state, ended=True)


def _in_rounds_that_are_over(stage: StageState) -> set[str]:
    """The keys of matches whose round has ended, with play begun in it or after it elsewhere.

    A bracket has no such rounds: there, a hold protects what was built on a forfeit.
    """
    if stage.format.picture == "bracket":
        return set()
    unfinished = {
        (m.fixture.group, m.fixture.round) for m in stage.matches if m.status not in (*DONE, "held")
    }
    if stage.format.draws_by_round:
        # A correction that reopens one game does not bring back its round.
        current = max((m.fixture.round for m in stage.matches if m.published), default=0)
        unfinished &= {(None, current)}
    # Matches are in order, so the last two that were called are all that need be looked at.
    latest: dict[int | None, list[MatchState]] = {}
    for match in stage.matches:
        if match.called:
            latest[match.fixture.group] = [*latest.get(match.fixture.group, [])[-1:], match]
    return {
        match.key
        for match in stage.matches
        if (match.fixture.group, match.fixture.round) not in unfinished
        and any(
            other is not match and other.fixture.round >= match.fixture.round
            for other in latest.get(match.fixture.group, ())
        )
    }


def _check_running(state: TournamentState) -> None:
    if state.ended:
        raise SetupError("The tournament has been ended.")


def _walked_over(match: MatchState, entry: EntryId) -> bool:
    """Whether the entry has this match only because the other side left."""
    if match.status != "finished" or len(match.absent) != 1:
        return False
    undecided = replace(match, absent=()).outcome is None
    return undecided and match.sides[1 - match.absent[0]] == (entry,)


def _present(match: MatchState, entry: EntryId, withdrawn: frozenset[EntryId]) -> MatchState:
    side = 0 if entry in (match.sides[0] or ()) else 1
    still_away = match.neither_came or not withdrawn.isdisjoint(match.sides[side] or ())
    if side not in match.absent or still_away:
        return match
    # "held" remembers that a void match sent nobody on, until planning has judged it again.
    status = "held" if match.status == "void" else match.status
    return replace(match, status=status, absent=tuple(at for at in match.absent if at != side))


def _under_review(state: TournamentState) -> tuple[StageState, list[MatchState]]:
    _check_running(state)
    stage = state.current_stage
    draft = [match for match in stage.matches if not match.published]
    if not draft:
        raise SetupError("No round is waiting to be published.")
    return stage, draft


def _moved(side: Side, moves: dict[EntryId, EntryId]) -> Side:
    return tuple(moves.get(entry, entry) for entry in side)
