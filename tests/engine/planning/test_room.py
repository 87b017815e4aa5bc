"""Three tournaments, with players in common, compete for a few tables."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from tests.engine.simulation import by_chance, entry_ids, record
from tests.marks import slow
from tournaments.engine.formats.registry import FORMATS
from tournaments.engine.planning.plan import plan
from tournaments.engine.planning.room import plan_room
from tournaments.engine.planning.state import Share, StageState, TournamentState

KINDS = [
    *(FORMATS[name]() for name in ("single_elimination", "double_elimination", "round_robin")),
    *(FORMATS[name](rounds=3) for name in ("swiss", "rotating", "progressive")),
    *(FORMATS["open_play"](minutes=120, winner_stays=stays) for stays in (False, True)),
]


def tournament(chance, tables):
    entries, stage = entry_ids(chance.randint(4, 9)), StageState(1, chance.choice(KINDS))
    people = chance.sample(range(16), len(entries))
    players = {entry: frozenset([str(at)]) for entry, at in zip(entries, people, strict=True)}
    return TournamentState(entries, (stage,), tables=tables, players=players, share=Share(most=0))


def in_use(states):
    playing = [(state, match) for state in states for match in state.playing()]
    tables = [match.table for _, match in playing]
    return tables, [person for state, match in playing for person in state.people(match)]


def could_call(states):
    """Those that would call a match if nobody else wanted the free tables."""
    settled = {name: plan(state) for name, state in states.items()}
    for name, state in settled.items():
        tables, people = in_use(other for other in settled.values() if other is not state)
        alone = replace(state, share=Share(taken=frozenset(tables), people=frozenset(people)))
        if len(plan(alone).playing()) > len(state.playing()):
            yield name


def later(state):
    (stage,) = state.stages
    return state.with_stage(replace(stage, minutes_played=stage.minutes_played + 5))


@pytest.mark.parametrize("seed", [*range(8), *slow(range(8, 100))])
def test_nothing_is_booked_twice_or_left_idle_and_nobody_starves(seed):
    chance, turns, passed_over = Random(seed), [], Counter()
    count = chance.randint(1, 4)
    states = {name: tournament(chance, count) for name in "ABC"}

    while not all(state.finished for state in states.values()):
        hungry = [name for name in could_call(states) if not plan(states[name]).playing()]
        states, turns = plan_room(dict(chance.sample(list(states.items()), 3)), turns)

        for used in in_use(states.values()):
            assert len(set(used)) == len(used)
        assert list(could_call(states)) == []
        assert plan_room(states, turns) == (states, turns)
        for name in hungry:
            passed_over[name] = 0 if states[name].playing() else passed_over[name] + 1
        # With no table, each waits at most for the other two to have a turn.
        assert max(passed_over.values(), default=0) <= 2

        playing = [(name, match) for name in "ABC" for match in states[name].playing()]
        if playing:
            name, match = chance.choice(playing)
            states[name] = record(states[name], match, by_chance(chance)(match))
        else:
            assert all(
                s.finished or s.current_stage.format.minutes_limit() for s in states.values()
            )
        states = {name: later(state) for name, state in states.items()}
