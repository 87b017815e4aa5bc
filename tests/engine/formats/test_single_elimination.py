import json
from random import Random

import pytest

from tests.engine.simulation import by_chance, byes, entry_ids, play_out, played, ranks, start
from tests.shared import outside_cases
from tournaments.engine.formats.single_elimination import SingleElimination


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


@pytest.mark.parametrize("count", [*range(2, 65), 129, 1024])
def test_everyone_but_the_champion_loses_once_in_the_time_estimated(count):
    kind, tables = SingleElimination(), max(3, count // 8)

    state = play_out(start(count, kind, tables=tables), by_chance(Random(count)), minutes=1)

    stage = state.stages[0]
    assert [row.record.losses for row in state.standings(stage)] == [0] + [1] * (count - 1)
    assert set(byes(state)) == set(entry_ids(2 ** (count - 1).bit_length() - count))
    assert kind.length(count, tables, 1)[:2] == (len(played(state)), stage.minutes_played)


def test_rounds_are_named_back_from_the_final():
    kind = SingleElimination(third_place=True)
    fixtures = [match.fixture for match in start(16, kind).matches()]

    assert [kind.round_name(fixture, 4) for fixture in fixtures if fixture.position == 1] == [
        "Round 1",
        "Quarter-final",
        "Semi-final",
        "Final",
        "Third place",
    ]
