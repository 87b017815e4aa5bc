from dataclasses import replace

from tests.engine.simulation import (
    advance,
    decide,
    find,
    finish,
    names,
    play_out,
    play_sitting,
    reopen,
    start,
    tables,
    withdraw,
)
from tournaments.engine.formats.rotating import Rotating
from tournaments.engine.formats.round_robin import RoundRobin
from tournaments.engine.formats.single_elimination import SingleElimination
from tournaments.engine.formats.swiss import Swiss
from tournaments.engine.planning.decisions import keep, replay


def to_the_cut(state):
    while not state.stages[1].begun:
        state = play_sitting(state)
    return state


def league(count=5, take=4, **settings):
    return start(count, RoundRobin(), (SingleElimination(), {"take": take}), **settings)


def key_of(state, who):
    return next(match.key for match in state.stages[0].matches if names(match) == who)


def test_the_top_of_one_stage_is_seeded_into_the_next():
    assert tables(to_the_cut(league())) == {1: "1 v 4", 2: "2 v 3"}


def test_a_knockout_after_rotating_partners_pairs_best_with_worst():
    state = to_the_cut(start(10, Rotating(3), (SingleElimination(), {"take": 8})))

    top = [row.record.entrant[0] for row in state.standings(state.stages[0])]
    assert state.stages[1].entrants == tuple((top[at], top[7 - at]) for at in range(4))


def test_a_withdrawn_entry_never_makes_the_cut():
    state = league()
    for _ in range(4):
        state = play_sitting(state)

    state = to_the_cut(withdraw(state, "1"))

    assert state.stages[1].entrants == (("2",), ("3",), ("4",), ("5",))


def test_a_stage_left_with_one_entrant_ends_as_it_stands():
    state = withdraw(league(3, 2), "2", "3")

    assert (state.finished, state.stages[1].entrants) == (True, (("1",),))


def test_a_correction_that_leaves_the_same_teams_in_the_cut_changes_nothing_after_it():
    before = to_the_cut(league())

    state = finish(before, key_of(before, "1 v 2"), 1)

    assert (state.stages[0].complete, state.stages[1]) == (True, before.stages[1])


def test_a_correction_that_changes_the_cut_is_held():
    before = to_the_cut(league())
    key = key_of(before, "4 v 5")

    held = finish(before, key, 1)

    assert (find(held, key).status, find(held, key).affected) == ("held", ((2, "main.1.1"),))
    assert tables(held) == tables(before)
    assert tables(play_sitting(held)) == {}
    assert tables(decide(replay, held, key)) == {1: "1 v 5", 2: "2 v 3"}
    assert finish(held, key, 0) == before


def test_keep_lets_the_next_stage_stand_through_later_corrections():
    before = to_the_cut(league())
    key = key_of(before, "4 v 5")

    state = decide(keep, finish(before, key, 1), key)
    state = finish(state, key_of(before, "1 v 2"), 0, high=510)

    assert state.stages[1] == before.stages[1]
    assert play_out(state).finished


def test_points_alone_can_change_the_cut():
    before = to_the_cut(start(6, Swiss(1), (SingleElimination(), {"take": 2})))

    state = finish(before, "main.1.3", 0, high=600)

    assert find(state, "main.1.3").status == "held"
    assert tables(decide(replay, state, "main.1.3")) == {1: "3 v 1"}


def test_the_cut_is_redrawn_by_itself_where_the_team_that_goes_has_not_been_called():
    state = play_sitting(play_sitting(league(4, 3, tables=2)))
    state = play_sitting(replace(state, closed_tables=frozenset({1, 2})))

    state = finish(state, key_of(state, "3 v 4"), 1)

    assert tables(advance(replace(state, closed_tables=frozenset()))) == {1: "2 v 4"}


def test_replaying_a_reopened_game_takes_back_the_next_stage():
    before = to_the_cut(league())
    key = key_of(before, "4 v 5")

    state = decide(replay, reopen(before, key), key)

    assert (state.stages[1].begun, tables(state)) == (False, {1: "4 v 5"})
