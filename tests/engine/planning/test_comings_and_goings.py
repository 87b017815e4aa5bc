from dataclasses import replace

import pytest

from tests.engine.simulation import (
    advance,
    decide,
    entry_ids,
    find,
    finish,
    in_round,
    meetings,
    names,
    play_out,
    play_sitting,
    ranks,
    setting,
    start,
    tables,
    withdraw,
)
from tournaments.engine.formats.base import SetupError
from tournaments.engine.formats.double_elimination import DoubleElimination
from tournaments.engine.formats.open_play import OpenPlay
from tournaments.engine.formats.round_robin import RoundRobin
from tournaments.engine.formats.single_elimination import SingleElimination
from tournaments.engine.formats.swiss import Swiss
from tournaments.engine.planning.decisions import keep, replay
from tournaments.engine.planning.director_actions import admit, end, reinstate
from tournaments.engine.planning.state import StageState, TournamentState
from tournaments.engine.results import GameResult, Outcome


def test_a_withdrawal_forfeits_in_both_brackets_and_the_entry_stays_listed():
    state = play_out(withdraw(start(4, DoubleElimination()), "1"))

    forfeit = Outcome(1, forfeit=True)
    assert find(state, "winners.1.1").outcome == find(state, "losers.1.1").outcome == forfeit
    assert ranks(state) == [(1, "2"), (2, "3"), (3, "4"), (4, "1")]


def test_a_withdrawn_teams_open_game_does_not_block_the_round():
    state = withdraw(finish(start(4, Swiss(2)), "main.1.1", 0), "4")

    assert [names(match) for match in in_round(state, 2)] == ["1 v 2", "3 v -"]


def test_a_withdrawal_forfeits_the_rest_of_a_round_robin_and_keeps_what_was_played():
    state = play_out(withdraw(play_sitting(play_sitting(start(4, RoundRobin()))), "1"))

    record = next(row.record for row in state.standings(state.stages[0]) if row.record.seed == 1)
    assert (record.wins, record.losses, record.points_for) == (2, 1, 1000)


def test_open_play_stops_drawing_a_withdrawn_entry():
    state = play_out(withdraw(start(5, OpenPlay()), "5"))

    assert not any("5" in match.entries for match in state.matches())


def test_if_both_sides_leave_the_next_opponent_has_a_bye():
    state = play_sitting(withdraw(start(4, SingleElimination()), "1", "4"))

    assert [match.status for match in state.matches()] == ["void", "finished", "bye"]
    assert (state.finished, ranks(state)[0]) == (True, (1, "2"))


def test_reinstating_reopens_a_forfeit_that_nothing_was_built_on():
    before = start(4, DoubleElimination())

    assert advance(reinstate(withdraw(before, "1"), "1")) == before


def test_a_forfeit_that_was_built_on_is_held_on_reinstating():
    state = play_sitting(withdraw(start(4, SingleElimination()), "1"))

    held = advance(reinstate(state, "1"))

    assert find(held, "main.1.1").affected == ((1, "main.2.1"),)
    assert tables(decide(replay, held, "main.1.1")) == {1: "1 v 4"}
    assert decide(keep, held, "main.1.1").stages == state.stages


def test_a_void_match_that_was_built_on_is_held_on_reinstating():
    state = play_sitting(withdraw(start(8, SingleElimination()), "1", "8"))
    state = play_sitting(state)

    held = advance(reinstate(state, "1"))

    assert find(held, "main.1.1").affected == ((1, "main.3.1"),)
    assert tables(decide(replay, held, "main.1.1")) == {1: "1 v 4"}
    assert decide(keep, held, "main.1.1").stages == state.stages


def test_an_entry_that_left_before_the_draw_comes_back_as_a_late_entry():
    state = start(4, SingleElimination(), withdrawn=frozenset({"1"}))

    assert tables(advance(reinstate(state, "1"))) == {1: "3 v 4", 2: "2 v 1"}


def test_only_a_withdrawn_entry_can_be_reinstated():
    with pytest.raises(SetupError, match="has not withdrawn"):
        reinstate(start(4, Swiss()), "1")


def test_a_late_entry_joins_swiss_from_the_next_draw_with_no_wins():
    before = start(5, Swiss(3))

    state = advance(admit(before, "6"))

    assert state.stages[0].matches == before.stages[0].matches
    last = state.standings(state.stages[0])[-1].record
    assert (last.entrant, last.wins) == (("6",), 0)
    assert [m.fixture.round for m in play_out(state).matches() if "6" in m.entries] == [2, 3]


def test_a_late_entry_goes_to_the_front_of_the_line_in_open_play():
    state = advance(admit(start(3, OpenPlay()), "4"))

    assert tables(state) == {1: "1 v 2", 2: "3 v 4"}


def test_a_late_entry_gets_its_round_robin_matches_in_rounds_to_come():
    state = advance(admit(play_sitting(start(7, RoundRobin(2, cycles=2))), "8"))

    added = [match for match in state.matches() if "8" in match.entries]
    assert sorted(map(names, added)) == ["1 v 8", "1 v 8", "4 v 8", "4 v 8", "5 v 8", "5 v 8"]
    assert min(match.fixture.round for match in added) == 3
    assert list(meetings(play_out(state)).values()) == [2] * 12


def test_a_late_entry_takes_the_bye_of_the_lowest_seed_not_yet_called():
    state = advance(admit(start(5, DoubleElimination()), "6"))

    assert [names(match) for match in in_round(state, 1)][:4] == [
        "1 v 6",
        "4 v 5",
        "2 v -",
        "3 v -",
    ]
    assert meetings(play_out(state)).total() == 10


def test_before_the_start_a_late_entry_is_just_an_entry():
    state = TournamentState(entry_ids(3), (StageState(1, SingleElimination()),))

    assert tables(advance(admit(state, "4"))) == {1: "1 v 4", 2: "2 v 3"}


@pytest.mark.parametrize(
    ("state", "cause"),
    [
        (lambda: start(4, SingleElimination()), "no bye left"),
        (lambda: play_sitting(start(3, SingleElimination())), "no bye left"),
        (lambda: play_sitting(start(4, Swiss(2))), "last round has been drawn"),
        (lambda: setting(start(4, OpenPlay(60)), minutes_played=60), "clock has stopped"),
        (lambda: start(64, RoundRobin()), "none has room"),
        (lambda: play_out(start(3, RoundRobin())), "first stage is over"),
        (lambda: play_sitting(start(2, RoundRobin(), Swiss())), "first stage is over"),
        (lambda: replace(start(4, Swiss()), ended=True), "has been ended"),
        (lambda: start(1024, Swiss()), "at most 1,024"),
        (lambda: admit(start(4, Swiss()), "late"), "in the draw already"),
    ],
)
def test_a_late_entry_is_refused_with_the_cause(state, cause):
    state = state()

    with pytest.raises(SetupError, match=cause):
        admit(state, "late")


def test_ending_early_voids_what_is_unplayed_and_shares_places():
    state = finish(start(4, SingleElimination(), tables=1), "main.1.1", 0)

    state = advance(end(state))

    assert [match.status for match in state.matches()] == ["finished", "void", "void"]
    assert find(state, "main.1.2").games == (GameResult(),)
    assert (state.finished, ranks(state)) == (True, [(1, "1"), (2, "2"), (2, "3"), (4, "4")])


def test_ending_double_elimination_early_ranks_the_unbeaten_first():
    state = advance(end(play_sitting(start(4, DoubleElimination()))))

    assert ranks(state) == [(1, "1"), (1, "2"), (3, "3"), (3, "4")]


def test_ending_early_draws_nothing_more():
    state = play_sitting(replace(start(4, Swiss(3), SingleElimination()), ended=True))

    assert (state.finished, len(list(state.matches()))) == (True, 2)
