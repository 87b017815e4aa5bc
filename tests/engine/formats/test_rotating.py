from collections import Counter
from dataclasses import replace
from itertools import product

import pytest

from tests.engine.simulation import (
    advance,
    byes,
    in_round,
    names,
    play_out,
    play_sitting,
    played,
    setting,
    start,
    withdraw,
)
from tournaments.engine.formats.base import SetupError
from tournaments.engine.formats.rotating import Rotating
from tournaments.engine.planning.director_actions import admit


def partnerships(state):
    return Counter(frozenset(side) for match in played(state) for side in match.sides)


def oppositions(state):
    return Counter(frozenset(pair) for match in played(state) for pair in product(*match.sides))


def assert_fair(state, most_oppositions):
    assert max(partnerships(state).values()) == 1
    assert max(oppositions(state).values()) <= most_oppositions
    sat = dict.fromkeys(state.entries, 0)
    for number in range(1, state.stages[0].matches[-1].fixture.round + 1):
        matches = in_round(state, number)
        assert sorted(entry for match in matches for entry in match.entries) == sorted(sat)
        for match in matches:
            sat[match.entries[0]] += match.status == "bye"
        assert max(sat.values()) - min(sat.values()) <= 1


@pytest.mark.parametrize("count", [*range(4, 65), 101, 1023])
def test_no_opponent_twice_while_there_is_room(count):
    rounds = min(int((count - 1) / 2.5), 40 if count < 1000 else 4)

    assert_fair(play_out(start(count, Rotating(rounds), seed=count)), 1)


@pytest.mark.parametrize("count", range(4, 31))
def test_no_opponent_more_than_twice_on_a_long_night(count):
    assert_fair(play_out(start(count, Rotating(min(count - 1, 10)), seed=count)), 2)


@pytest.mark.parametrize("count", [count for count in range(4, 34) if count % 4 < 2])
def test_a_full_schedule_is_a_perfect_whist(count):
    state = play_out(start(count, Rotating(count - 1 + count % 4), seed=count))

    pairs = count * (count - 1) // 2
    assert Counter(partnerships(state).values()) == {1: pairs}
    assert Counter(oppositions(state).values()) == {2: pairs}
    assert_fair(state, 2)


def test_with_too_few_tables_more_players_sit_out():
    state = play_out(start(22, Rotating(6), tables=3))

    assert_fair(state, 1)
    assert Rotating(6).length(22, 3, 30) == (len(played(state)), 6, 3, 4)
    assert byes(state).total() == 60


@pytest.mark.parametrize(("count", "rounds"), [(25, 9), (31, 12), (40, 15)])
def test_at_a_single_table_the_rota_keeps_old_opponents_apart(count, rounds):
    assert_fair(play_out(start(count, Rotating(rounds), tables=1)), 1)


def test_the_seed_decides_the_draw():
    def draw(seed):
        return [names(match) for match in start(12, Rotating(), seed=seed).matches()]

    assert draw(1) == draw(1) != draw(2)


@pytest.mark.parametrize("seed", range(5))
def test_a_club_night_with_comings_and_goings(seed):
    state = play_sitting(start(22, Rotating(7), tables=5, seed=seed))
    before = [names(match) for match in state.matches()]
    state = setting(admit(admit(state, "23"), "24"), resting={4: frozenset({"7"})})

    state = play_out(withdraw(play_sitting(state), "3"))

    def rounds_of(entry):
        return [match.fixture.round for match in state.matches() if entry in match.entries]

    assert [names(match) for match in state.matches()][: len(before)] == before
    assert rounds_of("3") == [1, 2, 3]
    assert rounds_of("7") == [1, 2, 3, 5, 6, 7]
    assert rounds_of("23") == [3, 4, 5, 6, 7]
    assert max(partnerships(state).values()) == max(oppositions(state).values()) == 1
    assert max((byes(state) + Counter(["7"])).values()) == 1


def test_a_latecomer_is_not_the_first_to_sit_out():
    state = play_sitting(advance(admit(start(8, Rotating()), "9")))

    assert "9" not in byes(state)


def test_a_closed_table_changes_the_next_round():
    state = play_sitting(replace(start(12, Rotating(), tables=3), closed_tables=frozenset({3})))

    assert [match.status for match in in_round(state, 2)] == ["playing"] * 2 + ["bye"] * 4


def test_the_night_ends_when_fewer_than_four_are_left():
    assert withdraw(start(4, Rotating()), "2").finished


@pytest.mark.parametrize(
    ("count", "rounds", "message"),
    [(3, None, "takes at least 4 entries, not 3"), (8, 8, "new partners after 7 rounds")],
)
def test_impossible_nights_are_refused(count, rounds, message):
    with pytest.raises(SetupError, match=message):
        Rotating(rounds).check(count)
