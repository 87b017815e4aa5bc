from random import Random

import pytest

from tests.engine.simulation import (
    advance,
    by_chance,
    names,
    play_out,
    played,
    ranks,
    start,
    tables,
)
from tournaments.engine.estimates.stages import StagePlan, check_stages
from tournaments.engine.formats.base import SetupError
from tournaments.engine.formats.consolation import champions
from tournaments.engine.formats.round_robin import RoundRobin
from tournaments.engine.formats.single_elimination import SingleElimination
from tournaments.engine.planning import director_actions


def test_they_are_split_by_seed_the_larger_first_and_played_side_by_side():
    state = start(9, SingleElimination(flights=2))

    assert sorted(tables(state).values()) == ["2 v 3", "4 v 5", "6 v 9", "7 v 8"]
    assert [rank for rank, _ in ranks(play_out(state))] == [1, 2, 3, 3, 5, 6, 7, 8, 8]


@pytest.mark.parametrize("flights", [2, 3, 5])
@pytest.mark.parametrize("count", [10, 11, 16, 17, 33])
def test_a_flight_ranks_wholly_above_the_next_in_the_time_estimated(count, flights):
    kind = SingleElimination(flights=flights)

    state = play_out(start(count, kind, tables=3), by_chance(Random(count)), minutes=1)

    rows, stage = state.standings(state.stages[0]), state.stages[0]
    by_seed = sorted(rows, key=lambda row: row.record.seed)
    assert [row.record.group for row in rows] == [row.record.group for row in by_seed]
    assert [row.record.group for row in rows if row.group_rank == 1] == [*range(1, flights + 1)]
    assert [row.rank for row in rows] == sorted(row.rank for row in rows)
    assert kind.length(count, 3, 1)[:2] == (count - flights, stage.minutes_played)


def test_each_has_its_own_third_place_and_consolation():
    state = play_out(start(13, SingleElimination(True, consolation=True, flights=2)))

    assert ranks(state)[7:11] == [(8, "8"), (9, "9"), (10, "10"), (11, "11")]
    assert champions(state.stages[0].matches) == [("5",), ("12",)]


def test_a_late_entry_takes_a_bye_in_the_lowest_flight_that_has_one():
    state = advance(director_actions.admit(start(6, SingleElimination(flights=2)), "7"))

    assert [m.fixture.group for m in state.matches() if names(m) == "4 v 7"] == [2]


def test_withdrawals_before_the_draw_leave_fewer_flights():
    state = start(4, SingleElimination(flights=2), withdrawn=frozenset("2"))

    assert list(map(names, played(play_out(state)))) == ["3 v 4", "1 v 3"]


def test_after_groups_the_winners_and_runners_up_make_the_upper_flight():
    state = play_out(start(8, RoundRobin(2), SingleElimination(flights=2)))

    first_round = [names(m) for m in state.stages[1].matches if m.fixture.round == 1]
    assert first_round == ["1 v 3", "2 v 4", "5 v 7", "6 v 8"]


def test_a_cut_after_flights_takes_them_in_order():
    state = play_out(start(6, SingleElimination(flights=2), (SingleElimination(), {"take": 5})))

    assert state.stages[1].entrants == (("1",), ("2",), ("3",), ("4",), ("5",))


def test_a_cut_too_small_for_its_flights_is_refused_before_anybody_has_entered():
    first, three = StagePlan(RoundRobin()), SingleElimination(flights=3)
    check_stages([first, StagePlan(three, take=6)], None)

    with pytest.raises(SetupError, match="3 flights need at least 6 entries, not 5"):
        check_stages([first, StagePlan(three, take=5)], None)
