from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from tests.engine.simulation import (
    advance,
    by_chance,
    byes,
    draw,
    find,
    finish,
    in_round,
    play_out,
    play_sitting,
    playing,
    start,
    win,
)
from tournaments.engine.formats.progressive import Progressive
from tournaments.engine.planning import director_actions


def seats(state):
    return {entry: match.table for match in playing(state) for entry in match.entries}


def partnerships(matches):
    return [frozenset(side) for match in matches if all(match.sides) for side in match.sides]


def due_tables(matches):
    """By the published rule."""
    last, due = len(matches), {}
    for table, match in enumerate(matches, start=1):
        winners, losers = match.sides[match.advanced], match.sides[1 - match.advanced]
        due |= dict.fromkeys(winners, max(1, table - 1))
        due |= dict.fromkeys(losers, last if table == 1 else table)
    return due


def at_tables(state, number):
    return [match for match in in_round(state, number) if all(match.sides)]


def next_tables(state):
    return state.stages[0].format.next_tables(state.field(state.stages[0]))


@pytest.mark.parametrize("count", [4, 8, 12, 16, 40, 1024])
def test_winners_move_up_losers_stay_and_partners_change(count):
    state, result = start(count, Progressive(6), seed=count), by_chance(Random(count))

    for number in range(1, 6):
        state = play_sitting(state, result)
        before = at_tables(state, number)
        assert seats(state) == due_tables(before)
        assert not {*partnerships(before)} & {*partnerships(playing(state))}

    assert play_sitting(state, result).finished


@pytest.mark.parametrize("seed", range(10))
def test_a_partner_is_repeated_only_where_the_other_choice_repeats_as_many(seed):
    state = play_out(start(8, Progressive(8), seed=seed), by_chance(Random(seed)))

    for number in range(2, 9):
        had = Counter(p for each in range(1, number) for p in partnerships(in_round(state, each)))
        split = partnerships(in_round(state, number - 1))
        for match in in_round(state, number):
            (a, b), (c, d) = match.sides
            ways = [[frozenset(p) for p in way] for way in ([(a, c), (b, d)], [(a, d), (b, c)])]
            (other,) = (way for way in ways if way[0] not in split)
            assert sum(had[p] for p in partnerships([match])) <= sum(had[p] for p in other)


@pytest.mark.parametrize("count", [5, 7, 9, 13, 14, 15])
def test_spares_come_in_at_the_last_table_for_those_who_have_sat_out_least(count):
    state, result = start(count, Progressive(8), seed=count), by_chance(Random(count))
    last = count // 4

    for number in range(1, 8):
        sat, spares = byes(state), {*state.entries} - {*seats(state)}
        state = play_sitting(state, result)
        due, now = due_tables(at_tables(state, number)), seats(state)
        out = due.keys() - now.keys()
        assert now == {p: t for p, t in due.items() if p not in out} | dict.fromkeys(spares, last)
        assert {due[player] for player in out} == {last}
        stayed = [player for player in due if due[player] == last and player not in out]
        assert max(sat[player] for player in out) <= min(sat[player] for player in stayed)


@pytest.mark.parametrize(("count", "tables"), [(14, 2), (21, 3), (24, 2), (9, 1), (13, None)])
def test_with_few_tables_everybody_plays_as_often_as_set_up_says(count, tables):
    kind = Progressive(6)
    state = play_out(start(count, kind, tables=tables), by_chance(Random(count)))

    games = [row.record.played for row in state.standings(state.current_stage)]
    length = kind.length(count, tables, 25)
    assert sum(games) == 4 * length.matches
    assert 0 < length.fewest_each <= min(games) <= max(games) <= length.most_each


def test_a_drawn_game_moves_a_pair_by_lot():
    def first_pair_goes_up(seed):
        state = start(8, Progressive(2), seed=seed)
        first, second = find(state, "main.1.2").sides
        now = seats(play_sitting(state, lambda match: draw()))
        assert {(now[a], now[b]) for a, b in (first, second)} == {(1, 1), (2, 2)}
        return now[first[0]] == 1

    lots = list(map(first_pair_goes_up, range(12)))

    assert {*lots} == {True, False}
    assert lots == list(map(first_pair_goes_up, range(12)))


def test_a_closed_table_is_passed_over_and_the_order_of_the_room_is_kept():
    state = start(12, Progressive(2), tables=4, closed_tables=frozenset({2}))

    assert [match.table for match in in_round(state, 1)] == [1, 3, 4]


def test_a_pinned_player_has_their_table_and_nobody_waits():
    for player in map(str, range(1, 13)):
        now = seats(start(12, Progressive(2), tables=3, pins={player: 1}))
        assert (len(now), now[player]) == (12, 1)


def test_the_room_closes_up_behind_one_who_goes_home_and_a_late_player_joins_at_the_foot():
    state = start(12, Progressive(3))
    leaver = find(state, "main.1.1").sides[0][0]
    state = advance(director_actions.admit(director_actions.go_home(state, leaver), "13"))

    state = play_sitting(state, lambda match: win(0))

    due, now = due_tables(at_tables(state, 1)), seats(state)
    assert (leaver in now, now.pop("13")) == (False, 3)
    assert Counter(due[player] - table for player, table in now.items()) == {0: 9, 1: 2}


def test_a_player_knows_the_next_table_as_soon_as_their_own_game_ends():
    state = finish(start(12, Progressive(2)), "main.1.2", 1)
    losers, winners = find(state, "main.1.2").sides

    assert next_tables(state) == dict.fromkeys(winners, 1) | dict.fromkeys(losers, 2)
    assert seats(play_sitting(state)).items() >= next_tables(state).items()
    assert next_tables(finish(play_sitting(state), "main.2.1", 0)) == {}


def test_nobody_is_promised_a_seat_that_a_spare_may_take():
    state = finish(start(13, Progressive(2)), "main.1.1", 0)

    assert next_tables(state) == dict.fromkeys(find(state, "main.1.1").sides[0], 1)


def test_a_correction_moves_players_only_while_the_round_is_under_review():
    state = advance(director_actions.publish(start(12, (Progressive(3), {"review": True}))))
    state = finish(play_sitting(state, lambda match: win(0)), "main.1.3", 1)

    state = advance(director_actions.publish(state))

    assert seats(state) == due_tables(at_tables(state, 1))
    assert seats(finish(state, "main.1.3", 0)) == seats(state)


def test_tables_with_swapped_seats_keep_their_places_when_the_round_is_drawn_again():
    state = advance(director_actions.publish(start(16, (Progressive(3), {"review": True}))))
    state = play_sitting(state)
    swapped = (find(state, key).entries[0] for key in ("main.2.2", "main.2.4"))
    state = advance(director_actions.swap_seats(state, *swapped))
    before = [{*match.entries} for match in in_round(state, 2)]

    stage = state.stages[0]
    undrawn = replace(stage, matches=tuple(in_round(state, 1)))

    assert [{*m.entries} for m in in_round(advance(state.with_stage(undrawn)), 2)] == before
