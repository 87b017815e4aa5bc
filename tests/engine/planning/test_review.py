import pytest

from tests.engine.simulation import (
    advance,
    find,
    finish,
    in_round,
    names,
    play_sitting,
    start,
    tables,
    withdraw,
)
from tournaments.engine.formats.base import SetupError
from tournaments.engine.formats.rotating import Rotating
from tournaments.engine.formats.single_elimination import SingleElimination
from tournaments.engine.formats.swiss import Swiss
from tournaments.engine.planning.director_actions import admit, publish, swap_seats, take_back


def under_review(count, kind=None):
    return start(count, (kind or Swiss(3), {"review": True}))


def draft(state):
    return [names(match) for match in state.matches() if not match.published]


def test_a_round_under_review_is_not_called_and_its_bye_does_not_count():
    state = under_review(5)

    assert (tables(state), draft(state)) == ({}, ["1 v 3", "2 v 4", "5 v -"])
    assert [row.record.wins for row in state.standings(state.stages[0])] == [0] * 5
    assert tables(advance(publish(state))) == {1: "1 v 3", 2: "2 v 4"}


def test_swapping_seats_leaves_finished_matches_alone():
    before = play_sitting(advance(publish(under_review(5))))
    assert draft(before) == ["1 v 2", "5 v 3", "4 v -"]

    state = advance(swap_seats(before, "3", "4"))

    assert draft(state) == ["1 v 2", "5 v 4", "3 v -"]
    assert in_round(state, 1) == in_round(before, 1)


def test_players_swap_one_by_one_in_rotating_partners():
    before = under_review(4, Rotating())
    (one, two), (three, four) = find(before, "main.1.1").sides

    state = advance(publish(swap_seats(before, two, three)))

    assert find(state, "main.1.1").sides == ((one, three), (two, four))


def test_a_round_under_review_follows_arrivals_departures_and_corrections():
    assert draft(advance(admit(under_review(5), "6"))) == ["1 v 4", "2 v 5", "3 v 6"]
    assert draft(withdraw(under_review(5), "1")) == ["2 v 4", "3 v 5"]
    second_round = play_sitting(advance(publish(under_review(4))))
    assert draft(finish(second_round, "main.1.1", 1)) == ["2 v 3", "1 v 4"]


def test_a_round_that_is_taken_back_leaves_no_trace_and_comes_back_for_review():
    state = advance(take_back(play_sitting(start(5, Swiss(3)))))

    records = [row.record for row in state.standings(state.stages[0])]
    assert (tables(state), draft(state)) == ({}, ["1 v 2", "5 v 3", "4 v -"])
    assert [(record.wins, record.byes) for record in records] == [
        *[(1, 0)] * 2,
        (1, 1),
        *[(0, 0)] * 2,
    ]


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        (lambda: publish(start(4, Swiss())), "No round is waiting"),
        (lambda: swap_seats(start(4, Swiss()), "1", "2"), "No round is waiting"),
        (lambda: swap_seats(under_review(4), "1", "9"), "must be in the round"),
        (lambda: swap_seats(under_review(4), "1", "1"), "two different entries"),
        (lambda: take_back(start(4, SingleElimination())), "not drawn by round"),
        (lambda: take_back(finish(start(4, Swiss()), "main.1.1", 0)), "Round 1 has a result"),
    ],
)
def test_what_cannot_be_done_is_refused_with_the_cause(action, cause):
    with pytest.raises(SetupError, match=cause):
        action()
