from dataclasses import replace

from tests.engine.simulation import (
    advance,
    decide,
    find,
    finish,
    in_round,
    names,
    play_out,
    play_sitting,
    ranks,
    record,
    reopen,
    start,
    tables,
)
from tournaments.engine.formats.double_elimination import DoubleElimination
from tournaments.engine.formats.rotating import Rotating
from tournaments.engine.formats.single_elimination import SingleElimination
from tournaments.engine.formats.swiss import Swiss
from tournaments.engine.planning.decisions import keep, replay
from tournaments.engine.planning.plan import plan
from tournaments.engine.results import GameResult, Outcome

QUARTER, SEMI, FINAL = "main.1.1", "main.2.1", "main.3.1"


def knockout_of_8(sittings):
    state = start(8, SingleElimination())
    for _ in range(sittings):
        state = play_sitting(state)
    return state


def test_with_the_same_winner_only_the_standings_move():
    before = knockout_of_8(2)

    state = finish(before, QUARTER, 0, high=512, low=-140)

    assert find(state, QUARTER).accepted == Outcome(0, (512, -140), 1)
    assert list(state.matches())[1:] == list(before.matches())[1:]
    assert state.standings(state.stages[0])[0].record.points_for == 1012


def test_a_new_winner_refills_slots_that_have_not_been_called():
    state = finish(knockout_of_8(0), QUARTER, 0)

    state = finish(state, QUARTER, 1)

    assert (find(state, QUARTER).status, names(find(state, SEMI))) == ("finished", "8 v ?")


def test_a_game_that_no_longer_ends_waits_for_a_table_again():
    state = finish(start(4, SingleElimination(), tables=1), "main.1.1", 0)

    state = reopen(state, "main.1.1")

    assert (find(state, "main.1.1").status, find(state, "main.1.1").table) == ("ready", None)
    assert names(find(state, "main.2.1")) == "? v ?"
    state = finish(state, "main.1.2", 0)
    assert (tables(state), len(find(state, "main.1.1").games)) == ({1: "1 v 4"}, 1)


def test_a_reopened_game_waits_for_its_teams():
    state = reopen(play_sitting(start(4, Swiss(2))), "main.1.1")
    assert find(state, "main.1.1").status == "waiting"

    assert tables(play_sitting(state)) == {1: "1 v 3"}


def test_a_reversed_quarter_final_is_held_for_the_semi_final_and_the_final():
    before = knockout_of_8(2)

    state = finish(before, QUARTER, 1)

    held = find(state, QUARTER)
    assert (held.status, held.affected) == ("held", ((1, SEMI), (1, FINAL)))
    assert list(state.matches())[1:] == list(before.matches())[1:]


def test_nothing_after_a_hold_is_called_and_the_rest_of_the_bracket_goes_on():
    state = finish(play_sitting(start(16, SingleElimination())), "main.1.1", 1)

    state = play_sitting(state)

    assert list(tables(state).values()) == ["2 v 3"]
    assert (find(state, "main.3.1").status, names(find(state, "main.3.1"))) == ("waiting", "1 v 4")


def test_replay_sets_the_matches_up_again_and_gives_nobody_the_old_scores():
    state = knockout_of_8(3)
    state = state.with_stage(
        state.stages[0].with_matches(replace(match, id=match.key) for match in state.matches())
    )

    state = decide(replay, finish(state, QUARTER, 1), QUARTER)

    semi, final = find(state, SEMI), find(state, FINAL)
    assert (names(semi), semi.games, semi.id) == ("8 v 4", (GameResult(),), None)
    assert (names(final), final.games, final.id) == ("? v 2", (), None)
    assert find(state, "main.2.2").id == "main.2.2"


def test_keep_is_a_ruling_that_ranks_follow():
    state = decide(keep, finish(knockout_of_8(3), QUARTER, 1), QUARTER)

    quarter = find(state, QUARTER)
    assert (quarter.status, quarter.ruling, quarter.outcome.winner) == ("finished", 0, 1)
    assert state.finished
    assert (ranks(state)[0], ranks(state)[-1]) == ((1, "1"), (5, "8"))


def test_correcting_back_lifts_a_hold_or_a_ruling():
    before = knockout_of_8(2)
    held = finish(before, QUARTER, 1)

    assert finish(held, QUARTER, 0) == before
    assert finish(decide(keep, held, QUARTER), QUARTER, 0) == before


def test_reopening_counts_as_a_new_winner():
    held = reopen(knockout_of_8(1), QUARTER)
    assert find(held, QUARTER).affected == ((1, SEMI),)

    assert sorted(tables(decide(replay, held, QUARTER)).values()) == ["1 v 8", "2 v 3"]
    assert ranks(play_out(decide(keep, held, QUARTER)))[0] == (1, "1")


def test_a_hold_or_a_reopened_game_makes_a_finished_tournament_run_again():
    state = knockout_of_8(3)

    assert state.finished
    assert not finish(state, QUARTER, 1).finished
    assert not reopen(state, FINAL).finished
    assert finish(state, FINAL, 1).finished


def test_a_hold_lists_matches_in_both_brackets():
    state = finish(play_sitting(start(4, DoubleElimination())), "winners.1.1", 1)
    assert find(state, "winners.1.1").affected == ((1, "winners.2.1"), (1, "losers.1.1"))

    assert tables(decide(replay, state, "winners.1.1")) == {1: "4 v 2", 2: "1 v 3"}


def test_a_corrected_grand_final_calls_the_reset():
    state = finish(play_out(start(2, DoubleElimination())), "final.2.1", 1)

    assert tables(state) == {1: "1 v 2"}


def test_a_published_swiss_round_stays_and_later_draws_use_the_correction():
    before = play_sitting(start(8, Swiss(3)))

    state = finish(before, "main.1.1", 1)

    assert in_round(state, 2) == in_round(before, 2)
    assert names(in_round(play_sitting(before), 3)[0]) == "1 v 2"
    assert names(in_round(play_sitting(state), 3)[0]) == "2 v 5"


def test_a_published_rotating_round_stays():
    before = play_sitting(start(8, Rotating()))

    state = reopen(before, "main.1.1")

    assert in_round(state, 2) == in_round(before, 2)


def test_planning_twice_draws_one_round():
    state = play_sitting(start(6, Swiss(3)))

    assert plan(state) == state
    assert [match.fixture.round for match in state.matches()] == [1, 1, 1, 2, 2, 2]


def best_of_3():
    return start(4, (SingleElimination(), {"best_of": 3}), tables=1)


def test_a_best_of_match_keeps_its_table_and_adds_up_its_points():
    state = finish(finish(best_of_3(), "main.1.1", 0), "main.1.1", 1)
    assert (tables(state), len(find(state, "main.1.1").games)) == ({1: "1 v 4"}, 3)

    state = finish(state, "main.1.1", 0, low=0)

    assert find(state, "main.1.1").outcome == Outcome(0, (1300, 800), 3)
    assert state.standings(state.stages[0])[0].record.wins == 1


def test_a_forfeit_loses_a_best_of_match():
    state = finish(best_of_3(), "main.1.1", 0)

    state = advance(record(state, find(state, "main.1.1"), GameResult(1, forfeit=True)))

    assert names(find(state, "main.2.1")) == "4 v ?"


def test_a_correction_that_levels_a_best_of_match_calls_a_decider():
    state = finish(finish(best_of_3(), "main.1.1", 0), "main.1.1", 0)

    state = finish(state, "main.1.1", 1, game=0)
    state = finish(finish(state, "main.1.2", 0), "main.1.2", 0)

    assert [game.winner for game in find(state, "main.1.1").games] == [1, 0, None]


def test_a_correction_that_decides_a_best_of_match_frees_the_table():
    state = finish(finish(best_of_3(), "main.1.1", 0), "main.1.1", 1)

    assert tables(finish(state, "main.1.1", 0, game=1)) == {1: "2 v 3"}
