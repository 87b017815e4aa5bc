"""Drawn games, match points, and scores for byes and forfeits."""

from dataclasses import replace

import pytest

from tests.engine.simulation import (
    advance,
    decide,
    draw,
    find,
    finish,
    in_round,
    names,
    play_out,
    play_sitting,
    record,
    reopen,
    start,
    tables,
    win,
    withdraw,
)
from tests.engine.test_standings import beat, order, rank
from tournaments.engine.awarded_points import Awards
from tournaments.engine.formats.progressive import Progressive
from tournaments.engine.formats.round_robin import RoundRobin
from tournaments.engine.formats.single_elimination import SingleElimination
from tournaments.engine.formats.swiss import Swiss
from tournaments.engine.planning.decisions import keep, replay
from tournaments.engine.results import GameResult


def drew(first, second, points=300):
    return replace(beat(first, second), games=(draw(points),))


def level(state, key, points=300):
    return advance(record(state, find(state, key), draw(points)))


def records(state):
    return {row.record.entrant[0]: row.record for row in state.standings(state.stages[0])}


def points(each):
    return each.points_for, each.points_against, each.games_scored


def worth(**given):
    return {"win": 0, "draw": 0, "loss": 0, "game": 0} | given


def test_a_draw_is_half_a_win_in_the_ranking_and_no_win_in_the_count():
    rows = rank(4, [beat("4", "1"), drew("3", "1"), drew("3", "2"), drew("3", "4", 0)], Swiss)

    counts = [(r.entrant[0], r.played, r.wins, r.draws, r.losses) for _, r, *_ in rows]
    assert counts == [("3", 3, 0, 3, 0), ("4", 2, 1, 1, 0), ("1", 2, 0, 1, 1), ("2", 1, 0, 1, 0)]
    assert [row.record.opponents_wins for row in rows] == [2.5, 2, 3, 1.5]


def test_a_draw_is_half_a_win_head_to_head():
    matches = [drew("3", "2"), beat("3", "1"), beat("1", "2"), beat("2", "4"), drew("1", "4")]

    assert order(rank(4, matches))[:3] == [(entry, "head_to_head") for entry in "312"]


def test_a_draw_at_nothing_each_frees_the_table_and_swiss_pairs_it_between_wins_and_losses():
    state = level(start(6, Swiss(2), tables=1), "main.1.1", 0)
    assert tables(state) == {1: "2 v 5"}

    state = finish(level(state, "main.1.2"), "main.1.3", 0)

    score = {entry: each.ranked_wins for entry, each in records(state).items()}
    pairs = [sorted(score[entry] for entry in match.entries) for match in in_round(state, 2)]
    assert pairs == [[0.5, 1], [0.5, 0.5], [0, 0.5]]


@pytest.fixture
def cut_on_a_draw():
    """2 and 3 drew, and 2 went through on seeding."""
    state = start(3, RoundRobin(), (SingleElimination(), {"take": 2}))
    state = play_out_stage(state, lambda match: draw() if names(match) == "2 v 3" else win(0))
    assert tables(state) == {1: "1 v 2"}
    return state, next(match.key for match in state.stages[0].matches if match.drawn)


def play_out_stage(state, result):
    while not state.stages[0].complete:
        state = play_sitting(state, result)
    return state


@pytest.mark.parametrize(("choice", "final"), [(keep, "1 v 2"), (replay, "1 v 3")])
def test_a_draw_that_is_corrected_across_a_cut_is_held(cut_on_a_draw, choice, final):
    state, key = cut_on_a_draw
    state = finish(state, key, 1)
    assert find(state, key).status == "held"

    state = decide(choice, state, key)

    assert (tables(state), find(state, key).status) == ({1: final}, "finished")
    assert (records(state)["3"].wins, records(state)["3"].draws) == (1, 0)


def test_a_draw_that_is_taken_back_counts_for_nobody_if_play_stands(cut_on_a_draw):
    state, key = cut_on_a_draw

    state = decide(keep, reopen(state, key), key)

    assert (tables(state), find(state, key).status) == ({1: "1 v 2"}, "void")


def test_match_points_lead_the_order():
    matches = [beat("2", "4"), beat("4", "2"), *(drew("1", "3") for _ in range(3))]
    kind = RoundRobin(match_points=worth(win=5, draw=1, loss=1))

    rows = rank(4, matches, tie_breaks=kind.usual_order, awards=kind.awards)

    assert [(r.entrant[0], r.match_points) for _, r, *_ in rows] == [
        *zip("2413", (6, 6, 3, 3), strict=True)
    ]
    assert rank(4, matches)[0].record.entrant == ("1",)


def test_each_game_won_earns_its_match_points_unless_the_match_is_forfeited():
    three = replace(beat("1", "2"), best_of=3, games=(win(0), win(1), win(0)))
    given_up = replace(beat("3", "4"), best_of=3, games=(win(1), GameResult(0, forfeit=True)))

    rows = rank(4, [three, given_up], awards=Awards(worth(win=10, game=1)))

    earned = {row.record.entrant[0]: row.record.match_points for row in rows}
    assert earned == {"1": 12, "2": 1, "3": 10, "4": 0}


def test_a_bye_and_a_forfeit_score_what_the_stage_says():
    state = withdraw(start(5, Swiss(1, bye_score=[350, 10], forfeit_score=[200, -50])), "3")

    found = records(state)

    assert [points(found[entry]) for entry in "513"] == [(350, 10, 1), (200, -50, 1), (-50, 200, 1)]
    assert (found["5"].played, found["5"].wins, found["3"].forfeits) == (0, 1, 1)


def test_a_bye_can_score_the_average_of_its_own_rounds_winners():
    state = start(7, Swiss(2, bye_score="winners_average"))
    assert points(records(state)["7"]) == (0, 0, 0)

    state = finish(state, "main.1.1", 0, high=500, low=100)
    state = finish(state, "main.1.2", 1, high=505, low=-101)
    state = advance(record(state, find(state, "main.1.3"), GameResult(0, forfeit=True)))
    other = next(m for m in in_round(state, 2) if all(m.sides) and "7" not in m.entries)

    assert points(records(finish(state, other.key, 0, high=900))["7"]) == (503, 0, 1)


def test_everybody_in_an_odd_round_robin_has_a_byes_score_once_a_cycle():
    plain = records(play_out(start(7, RoundRobin(2, 2))))
    scored = records(play_out(start(7, RoundRobin(2, 2, bye_score=[350, 0]))))

    gained = {entry: scored[entry].points_for - plain[entry].points_for for entry in plain}
    assert gained == dict.fromkeys("145", 700) | dict.fromkeys("2367", 0)
    assert [scored[entry].wins for entry in plain] == [each.wins for each in plain.values()]


def test_a_turn_to_sit_out_has_the_byes_score_and_a_rest_has_none():
    kind = Progressive(1, bye_score=[120, 0], forfeit_score=[100, 0])
    state = start(6, (kind, {"resting": {1: frozenset("6")}}))
    table, turn_out = in_round(state, 1)

    found = records(withdraw(state, table.sides[0][0]))

    assert points(found[turn_out.entries[0]]) == (120, 0, 1)
    assert points(found["6"]) == (0, 0, 0)
    assert [points(found[side[1]]) for side in table.sides] == [(0, 100, 1), (100, 0, 1)]
