from random import Random

import pytest

from tests.engine.simulation import (
    by_chance,
    finish,
    meetings,
    play_out,
    played,
    setting,
    start,
    tables,
)
from tournaments.engine.formats.open_play import OpenPlay


@pytest.mark.parametrize("winner_stays", [False, True])
@pytest.mark.parametrize("count", [*range(2, 65), 1024])
def test_every_table_is_in_use_until_the_clock_stops(count, winner_stays):
    kind, room = OpenPlay(120, winner_stays), max(1, count // 3)

    state = play_out(start(count, kind, tables=room), by_chance(Random(count)))

    length = kind.length(count, room, 30)
    games = [row.record.played for row in state.standings(state.stages[0])]
    assert len(played(state)) == length.matches == 4 * room
    assert length.fewest_each <= min(games) <= max(games) <= length.most_each
    if count >= 8 and not winner_stays:
        assert set(meetings(state).values()) == {1}


def test_free_teams_take_the_free_table_without_waiting_for_a_round():
    state = finish(start(6, OpenPlay(), tables=2), "main.1.2", 0)

    assert tables(state) == {1: "1 v 2", 2: "5 v 6"}


def test_two_teams_wait_for_another_table_rather_than_play_again():
    state = finish(start(4, OpenPlay()), "main.1.1", 0)
    assert tables(state) == {2: "3 v 4"}

    assert tables(finish(state, "main.1.2", 0)) == {1: "1 v 3", 2: "2 v 4"}


def test_the_winners_keep_the_table_and_the_losers_join_the_back_of_the_line():
    state = start(6, OpenPlay(winner_stays=True), tables=2)

    state = finish(state, "main.1.2", 1)
    assert tables(state) == {1: "1 v 2", 2: "4 v 5"}
    state = finish(state, "main.2.1", 0)
    assert tables(state) == {1: "1 v 2", 2: "4 v 6"}
    state = finish(state, "main.1.1", 0)
    assert tables(state) == {1: "1 v 3", 2: "4 v 6"}


def test_a_game_in_play_when_the_clock_stops_is_finished_and_counts():
    state = setting(start(3, OpenPlay(60)), minutes_played=60)
    assert not state.finished

    state = finish(state, "main.1.1", 1)

    assert (state.finished, len(played(state))) == (True, 1)
