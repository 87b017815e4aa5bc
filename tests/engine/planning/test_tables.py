from dataclasses import replace

from tests.engine.simulation import advance, find, finish, play_sitting, playing, start, tables
from tournaments.engine.formats.double_elimination import DoubleElimination
from tournaments.engine.formats.round_robin import RoundRobin
from tournaments.engine.formats.single_elimination import SingleElimination
from tournaments.engine.formats.swiss import Swiss


def test_a_freed_table_takes_the_next_match_at_once():
    state = finish(start(8, SingleElimination(), tables=2), "main.1.2", 0)

    assert tables(state) == {1: "1 v 8", 2: "2 v 7"}
    assert find(state, "main.1.4").status == "ready"


def test_a_knockout_does_not_wait_for_the_whole_round():
    state = finish(finish(start(8, SingleElimination()), "main.1.1", 0), "main.1.2", 0)

    assert tables(state) == {1: "1 v 4", 3: "2 v 7", 4: "3 v 6"}


def test_a_round_robin_does_not_wait_for_the_whole_round():
    state = finish(finish(start(6, RoundRobin()), "main.1.1", 0), "main.1.2", 0)

    assert tables(state) == {1: "1 v 5", 2: "2 v 6", 3: "3 v 4"}


def test_the_match_with_the_longest_chain_after_it_is_called_first():
    state = play_sitting(start(8, DoubleElimination(), tables=4))

    state = play_sitting(replace(state, closed_tables=frozenset({3, 4})))

    assert [match.key for match in playing(state)] == ["losers.2.1", "losers.2.2"]
    assert find(state, "winners.3.1").status == "ready"


def test_a_pinned_entry_gets_its_table_and_others_keep_off_it():
    assert tables(start(4, Swiss(), tables=3, pins={"4": 1})) == {1: "2 v 4", 2: "1 v 3"}
    assert tables(start(3, Swiss(), tables=2, pins={"3": 1})) == {2: "1 v 2"}


def test_a_pinned_table_is_lent_rather_than_left_idle():
    assert tables(start(3, Swiss(), tables=1, pins={"3": 1})) == {1: "1 v 2"}


def test_two_entries_pinned_to_one_table_take_turns():
    state = start(4, Swiss(), tables=2, pins={"1": 2, "2": 2})

    assert tables(state) == {2: "1 v 3"}
    assert tables(play_sitting(state)) == {2: "2 v 4"}


def test_a_closed_table_is_not_used_even_by_an_entry_pinned_to_it():
    state = start(6, Swiss(), tables=3, closed_tables=frozenset({2}), pins={"1": 2})

    assert tables(state) == {1: "1 v 4", 3: "2 v 5"}


def test_closing_a_table_lets_its_game_finish():
    state = start(8, SingleElimination(), tables=2)

    state = advance(replace(state, closed_tables=frozenset({1})))

    assert tables(state) == {1: "1 v 8", 2: "4 v 5"}
    assert tables(play_sitting(state)) == {2: "2 v 7"}
