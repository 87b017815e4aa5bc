import json

import pytest

from tests.shared import outside_cases
from tests.tournaments.simulation import play_out, played, ranks, start
from tournaments.formats.single_elimination import SingleElimination


@pytest.mark.parametrize("count", range(2, 65))
def test_who_meets_whom_matches_two_other_bracket_libraries(count):
    expected = json.loads(outside_cases("knockouts.json"))["rounds"][str(count)]

    matches = played(play_out(start(count, SingleElimination(), tables=4)))

    rounds = [[] for _ in expected]
    for match in matches:
        rounds[match.fixture.round - 1].append(sorted(int(entry) for entry in match.entries))
    assert rounds == expected


def test_those_out_in_the_same_round_share_a_rank():
    state = play_out(start(6, SingleElimination()))

    assert ranks(state) == [(1, "1"), (2, "2"), (3, "3"), (3, "4"), (5, "5"), (5, "6")]


def test_a_third_place_match_separates_the_losing_semi_finalists():
    state = play_out(start(5, SingleElimination(third_place=True)))

    assert ranks(state) == [(1, "1"), (2, "2"), (3, "3"), (4, "4"), (5, "5")]
