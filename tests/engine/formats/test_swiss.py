from collections import Counter
from itertools import combinations
from random import Random

import networkx
import pytest

from tests.engine.simulation import (
    by_chance,
    byes,
    in_round,
    meetings,
    names,
    play_out,
    play_sitting,
    played,
    setting,
    start,
    withdraw,
)
from tournaments.engine.fixtures import NOBODY
from tournaments.engine.formats.base import SetupError
from tournaments.engine.formats.matching import cheapest_first
from tournaments.engine.formats.swiss import Swiss
from tournaments.engine.formats.swiss_pairing import Team, pair_round


def assert_no_repeats(state):
    assert set(meetings(state).values()) == {1}
    assert set(byes(state).values()) <= {1}


@pytest.mark.parametrize("count", [*range(2, 65), 255, 1024])
def test_no_rematch_and_no_second_bye(count):
    state = play_out(start(count, Swiss()), by_chance(Random(count)))

    assert_no_repeats(state)
    assert len(played(state)) == Swiss().length(count, None, 1).matches
    assert sum(row.record.losses == 0 for row in state.standings(state.stages[0])) <= 1


@pytest.mark.parametrize("count", [*range(4, 17), 24])
def test_looking_ahead_gets_through_every_opponent(count):
    for seed in range(30 if count < 9 else 3):
        assert_no_repeats(play_out(start(count, Swiss(count - 1)), by_chance(Random(seed))))


def least_gap_by_networkx(wins, met):
    graph = networkx.Graph()
    for one, other in combinations(wins, 2):
        if frozenset((one, other)) not in met:
            graph.add_edge(one, other, weight=(wins[one] - wins[other]) ** 2)
    pairs = networkx.min_weight_matching(graph)
    assert 2 * len(pairs) == len(wins)
    return sum(graph.edges[pair]["weight"] for pair in pairs)


@pytest.mark.parametrize("count", [8, 9, 12, 13, 18, 21, 30, 33, 47])
def test_the_squared_gap_in_wins_is_the_least_there_is(count):
    # Up to half as many rounds as teams, there is no need to look ahead.
    state, result = start(count, Swiss(min(count // 2, 10))), by_chance(Random(count))
    met = set()
    while not state.finished:
        stage = state.stages[0]
        drawn = in_round(state, stage.matches[-1].fixture.round)
        wins = {row.record.entrant: row.record.wins for row in state.standings(stage)}
        if count % 2:
            wins[drawn[-1].sides[0]] -= 1
            wins[NOBODY] = min(wins.values()) - 1

        gap = sum((wins[match.sides[0]] - wins[match.sides[1]]) ** 2 for match in drawn)

        assert gap == least_gap_by_networkx(wins, met)
        met |= {frozenset(match.sides) for match in drawn}
        state = play_sitting(state, result)


def test_an_opponent_far_down_the_list_is_found_if_nobody_nearer_is_new():
    sides = [(str(seed),) for seed in range(200)]
    teams = [Team(sides[0], 3, Counter(sides[1:-1]))]
    teams += [Team(side, 2, Counter(sides[:1])) for side in sides[1:-1]]

    assert pair_round([*teams, Team(sides[-1], 0, Counter())])[0] == (sides[0], sides[-1])


def test_pairings_are_listed_cheapest_first():
    costs = {pair: Random(str(pair)).randrange(20) for pair in combinations(range(6), 2)}

    pairings = list(cheapest_first(6, costs))

    totals = [sum(costs[pair] for pair in pairs) for pairs in pairings]
    assert (len(set(map(tuple, pairings))), totals) == (15, sorted(totals))


def test_the_top_half_plays_the_bottom_half_and_the_last_seed_has_the_bye():
    assert [names(m) for m in start(7, Swiss()).matches()] == ["1 v 4", "2 v 5", "3 v 6", "7 v -"]


def test_a_rematch_is_drawn_where_withdrawals_leave_no_other_way():
    state = play_out(withdraw(start(4, Swiss(3)), "3", "4"))

    assert meetings(state)[frozenset({("1",), ("2",)})] == 2


def test_a_resting_team_skips_the_round_without_a_win():
    state = setting(start(4, Swiss(3)), resting={2: frozenset({"1"})})

    state = play_sitting(state)

    assert [names(match) for match in in_round(state, 2)] == ["2 v 3", "4 v -"]


def test_more_rounds_than_opponents_are_refused():
    with pytest.raises(SetupError, match="with 4 entries, play at most 3") as refusal:
        Swiss(4).check(4)

    assert refusal.value.option == "rounds"


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("count", [3, 5, 7, 9, 11])
def test_an_odd_field_can_play_as_many_rounds_as_teams(count, seed):
    state = play_out(start(count, Swiss(count)), by_chance(Random(seed)))

    assert (set(meetings(state).values()), set(byes(state).values())) == ({1}, {1})
