"""Stopping a stage part of the way through, by the clock or from the desk."""

import pytest

from tests.engine.simulation import (
    advance,
    finish,
    in_round,
    play_sitting,
    played,
    ranks,
    reopen,
    setting,
    start,
    tables,
    withdraw,
)
from tournaments.engine.formats.base import SetupError
from tournaments.engine.formats.open_play import OpenPlay
from tournaments.engine.formats.progressive import Progressive
from tournaments.engine.formats.rotating import Rotating
from tournaments.engine.formats.round_robin import RoundRobin
from tournaments.engine.formats.single_elimination import SingleElimination
from tournaments.engine.formats.swiss import Swiss
from tournaments.engine.planning.director_actions import admit, end_stage, publish, take_back

TOP_4 = (SingleElimination(), {"take": 4})


def stop(state):
    return advance(end_stage(state, 1))


def statuses(state, number):
    return [match.status for match in in_round(state, number)]


@pytest.mark.parametrize("kind", [Swiss(3), RoundRobin(), Rotating(), Progressive(), OpenPlay()])
@pytest.mark.parametrize("stopping", [stop, lambda state: setting(state, past_its_end=True)])
def test_games_in_play_count_and_then_the_cut_is_made(kind, stopping):
    state = start(8, kind, TOP_4)
    in_play = tables(state)

    state = stopping(state)
    assert (tables(state), state.stages[1].begun) == (in_play, False)
    state = play_sitting(state)

    first, second = state.stages
    assert (first.complete, len(played(state))) == (True, len(in_play))
    assert [row.record.wins for row in state.standings(first)] == [1] * 4 + [0] * 4
    assert second.members == {row.record.entrant[0] for row in state.standings(first)[:4]}


def test_a_round_that_is_cut_short_gives_no_bye_and_no_walkover():
    state = withdraw(stop(start(5, Swiss(2), tables=1)), "4")

    assert statuses(state, 1) == ["playing", "void", "void"]
    assert statuses(stop(start(5, Swiss(2))), 1) == ["playing", "playing", "bye"]


def test_a_round_under_review_is_dropped():
    state = play_sitting(advance(publish(start(4, (Swiss(2), {"review": True})))))

    state = stop(state)

    assert (in_round(state, 2), state.finished) == ([], True)


def test_a_match_of_several_games_is_played_to_its_end():
    state = finish(stop(start(4, (Swiss(2), {"best_of": 3}), tables=1)), "main.1.1", 1)

    assert tables(state) == {1: "1 v 3"}
    assert ranks(finish(state, "main.1.1", 1))[0] == (1, "3")


def test_a_result_that_is_taken_back_can_be_entered_again():
    state = reopen(play_sitting(stop(start(4, RoundRobin(), tables=1))), "main.1.1")

    assert tables(state) == {1: "1 v 4"}
    assert play_sitting(state).finished


def test_the_clock_cannot_undo_it_and_the_director_can():
    stopped = play_sitting(setting(start(5, Swiss(2), tables=1), past_its_end=True))

    clock_set_back = setting(stopped, past_its_end=False)

    assert clock_set_back.finished
    assert statuses(setting(clock_set_back, stopped=False), 1) == ["finished", "playing", "bye"]


def test_a_stage_whose_time_passed_before_it_began_sends_on_its_seeds():
    state = start(8, Swiss(1), (RoundRobin(), {"take": 6, "past_its_end": True}), TOP_4)

    assert tables(play_sitting(state)) == {1: "1 v 4", 2: "2 v 3"}


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        (lambda state: end_stage(state, 2), "has not begun"),
        (lambda state: end_stage(state, 3), "played to its end"),
        (lambda state: admit(state, "9"), "nothing to join"),
        (take_back, "The stage has ended"),
    ],
)
def test_what_cannot_be_done(action, reason):
    with pytest.raises(SetupError, match=reason):
        action(stop(start(8, Swiss(3), RoundRobin(), TOP_4)))
