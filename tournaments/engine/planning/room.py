"""Plan the tournaments of one room together, so that no table and no person is booked twice."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from tournaments.engine.planning.plan import plan
from tournaments.engine.planning.state import Share, TournamentState
from tournaments.engine.planning.tables import call_tables, unseat
from tournaments.engine.results import MatchState

# By tournament id.
States = dict[str, TournamentState]


class RoomPlan(NamedTuple):
    states: States
    # Those that have had a call, from the one that has gone longest without.
    turns: list[str]


def plan_room(states: Mapping[str, TournamentState], turns: Sequence[str]) -> RoomPlan:
    """Settle every tournament, and then deal out the free tables until nobody can use one.

    Where two already have the same table or person, the one that is later in `states` gives way.
    """
    planned: States = {}
    for name, state in states.items():
        planned[name] = _giving_way(plan(state), _share(planned, name))
    line = [name for name in turns if name in planned]
    while bids := _bids(planned, [*(name for name in planned if name not in line), *line]):
        name, due = _next_served(planned, bids)
        planned[name] = _served(planned, bids, name, due)
        line = [*(other for other in line if other != name), name]
    for name, state in planned.items():
        if any(match.venue and match.to_play for match in state.matches()):
            share = replace(_share(planned, name), calls_elsewhere=True)
            planned[name] = call_tables(replace(state, share=share))
    # No more are called, but a match is ready only if its players are.
    last = {n: call_tables(replace(s, share=_share(planned, n))) for n, s in planned.items()}
    return RoomPlan(last, line)


def _share(states: States, name: str) -> Share:
    """What the others are using. It allows no call."""
    theirs = [(s, match) for other, s in states.items() if other != name for match in s.playing()]
    return Share(
        most=0,
        calls_elsewhere=False,
        taken=frozenset(match.table for _, match in theirs if match.table),
        people=frozenset(person for state, match in theirs for person in state.people(match)),
    )


def _giving_way(state: TournamentState, share: Share) -> TournamentState:
    """A clash comes of joining a room in mid-play, or of a substitute who is at another table."""
    shared = replace(state, share=share)
    return unseat(shared, lambda match: match.table in share.taken or shared.held_up(match))


def _bids(states: States, line: list[str]) -> dict[str, list[MatchState]]:
    """In the order of `line`, the matches that each would call if it had every free table."""
    bids = {}
    for name in line:
        state = replace(states[name], share=_share(states, name))
        if free := state.free_tables():
            called = _calling(state, len(free)).playing()
            bids[name] = [match for match in called if match.table in free]
    return {name: matches for name, matches in bids.items() if matches}


def _next_served(states: States, bids: dict[str, list[MatchState]]) -> tuple[str, int]:
    """Who calls next, and how many. Each free table goes to whoever then has the fewest.

    Among equals, winners keep their table. With no table at all, it goes strictly by turns.
    """
    claims = []
    for turn, (name, matches) in enumerate(bids.items()):
        has = sum(not match.venue for match in states[name].playing())
        keeps = bool(has and _wished_for(matches))
        claims += [(has + more, not keeps, turn, name) for more in range(len(matches))]
    first = min(claims)[-1]
    free = replace(states[first], share=_share(states, first)).free_tables()
    return first, sum(claim[-1] == first for claim in sorted(claims)[: len(free)])


def _served(
    states: States, bids: dict[str, list[MatchState]], name: str, due: int
) -> TournamentState:
    others = [other for other in states if other != name]
    wanted = {table for other in others for table in _wished_for(bids.get(other, []))}
    wanted.update(table for other in others for table in states[other].pins.values())
    state = replace(states[name], share=replace(_share(states, name), wanted=frozenset(wanted)))
    # Open play may draw nothing for one table, though it would for two.
    plans = (_calling(state, count) for count in range(due, len(state.free_tables()) + 1))
    return next(planned for planned in plans if len(planned.playing()) > len(state.playing()))


def _calling(state: TournamentState, count: int) -> TournamentState:
    """Planned with up to `count` more tables."""
    return plan(replace(state, share=replace(state.share, most=len(state.playing()) + count)))


def _wished_for(matches: list[MatchState]) -> set[int]:
    """The tables that their format chose, such as the one where winners stay."""
    return {match.table for match in matches if match.table and match.table == match.fixture.table}
