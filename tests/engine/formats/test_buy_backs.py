from random import Random

import pytest

from tests.engine.simulation import (
    advance,
    answer,
    better_seed,
    by_chance,
    decide,
    find,
    finish,
    names,
    offered,
    play_out,
    play_sitting,
    played,
    ranks,
    start,
    tables,
    withdraw,
)
from tournaments.engine.formats.base import SetupError
from tournaments.engine.formats.double_elimination import DoubleElimination
from tournaments.engine.formats.single_elimination import SingleElimination
from tournaments.engine.planning import buy_backs, director_actions
from tournaments.engine.planning.decisions import keep, replay

BUY_BACK = DoubleElimination(buy_back=True)


def play_answering(state, choose, result=better_seed):
    while not state.finished:
        while waiting := offered(state):
            state = answer(state, waiting[0], choose(waiting[0]))
        state = play_sitting(state, result, minutes=1) if not state.finished else state
    return state


def statuses(state):
    return {offer.side[0]: offer.status for offer in buy_backs.offers(state)}


def upsets(match):
    """The same two teams always have the same result."""
    first, second = sorted(match.entries)
    return by_chance(Random(f"{first} {second}"))(match)


def test_the_next_match_waits_for_the_answer_and_the_rest_goes_on():
    state = play_sitting(start(4, BUY_BACK))

    assert (offered(state), tables(state)) == (["4", "3"], {1: "1 v 2"})
    state = answer(state, "4", "bought")
    assert names(find(state, "losers.1.1")) == "4 v ?"
    assert tables(answer(state, "3", "bought")) == {1: "1 v 2", 2: "4 v 3"}
    assert find(answer(state, "3", "declined"), "losers.1.1").status == "bye"


@pytest.mark.parametrize("count", [*range(2, 18), 33])
def test_with_no_takers_it_is_a_plain_knockout(count):
    state = play_answering(start(count, BUY_BACK, tables=3), lambda _: "declined", upsets)

    plain = play_out(start(count, SingleElimination(), tables=3), upsets)
    assert list(map(names, played(state))) == list(map(names, played(plain)))
    assert ranks(state) == ranks(plain)


@pytest.mark.parametrize("count", [*range(2, 18), 33])
def test_when_all_buy_back_it_is_plain_double_elimination(count):
    state = play_answering(start(count, BUY_BACK, tables=3), lambda _: "bought", upsets)

    plain = play_out(start(count, DoubleElimination(), tables=3), upsets)
    assert list(map(names, played(state))) == list(map(names, played(plain)))
    assert ranks(state) == ranks(plain)


def test_one_who_declines_ranks_as_if_it_had_lost_its_next_match():
    state = play_answering(start(8, BUY_BACK), lambda e: "declined" if e in "38" else "bought")

    # 3 lost in the second round, and so shares the place of 6, who lost in the losers' second.
    assert ranks(state)[2:] == [(3, "4"), (4, "5"), (5, "3"), (5, "6"), (7, "7"), (7, "8")]


def test_a_loss_after_the_last_round_for_it_is_no_offer():
    kind = DoubleElimination(buy_back=True, buy_back_until=1)

    state = play_answering(start(8, kind), lambda _: "bought")

    assert statuses(state) == dict.fromkeys("5678", "bought")
    assert names(played(state)[-1]) == "1 v 5"
    assert ranks(state)[:4] == [(1, "1"), (2, "5"), (3, "2"), (4, "6")]
    assert kind.length(8, None, 1) == (len(played(state)) + 1, 5, 1, 5)


def test_correcting_a_loss_that_had_no_offer_is_not_held_for_the_losers_bracket():
    state = play_sitting(start(8, DoubleElimination(buy_back=True, buy_back_until=1)))
    for entry in "5678":
        state = answer(state, entry, "bought")
    for key in ("losers.1.1", "losers.1.2", "winners.2.1"):
        state = finish(state, key, 0)
    assert find(state, "losers.3.1").status == "playing"

    state = finish(state, "winners.2.1", 1)

    assert find(state, "winners.2.1").status == "finished"
    assert names(find(state, "winners.3.1")) == "4 v ?"


@pytest.mark.parametrize(
    ("status", "at_the_table", "first"), [("bought", {1: "1 v 2"}, "1"), ("declined", {}, "2")]
)
def test_losing_the_grand_final_unbeaten_is_an_offer(status, at_the_table, first):
    state = answer(play_sitting(start(2, BUY_BACK)), "2", "bought")
    state = finish(state, "final.2.1", 1)
    assert (offered(state), state.finished) == (["1"], False)

    state = answer(state, "1", status)

    assert tables(state) == at_the_table
    assert ranks(play_out(state))[0] == (1, first)


def test_with_no_reset_the_grand_final_is_the_end():
    kind = DoubleElimination(reset=False, buy_back=True)
    state = finish(answer(play_sitting(start(2, kind)), "2", "bought"), "final.2.1", 1)

    assert (offered(state), state.finished) == ([], True)


def test_an_answer_can_be_taken_back_until_a_match_that_depends_on_it_is_called():
    state = answer(play_sitting(start(4, BUY_BACK)), "4", "declined")
    state = answer(answer(state, "3", "bought"), "4", "offered")
    assert names(find(state, "losers.1.1")) == "? v 3"

    # 3 has a bye, and is called two rounds on.
    state = answer(play_sitting(answer(state, "4", "declined")), "2", "bought")

    assert tables(state) == {1: "2 v 3"}
    with pytest.raises(SetupError, match="depends on the answer has been called"):
        answer(state, "4", "bought")


def test_taking_back_the_last_answer_reopens_the_event():
    state = answer(play_sitting(start(2, BUY_BACK)), "2", "declined")

    assert (state.finished, answer(state, "2", "offered").finished) == (True, False)


def test_an_answer_stands_once_the_next_stage_is_in_play():
    state = start(2, BUY_BACK, SingleElimination())
    state = answer(play_sitting(state), "2", "declined")

    with pytest.raises(SetupError, match="depends on the answer has been called"):
        answer(state, "2", "bought")


def test_a_new_loser_gets_the_offer_and_the_old_answer_lapses():
    state = answer(finish(start(4, BUY_BACK), "winners.1.1", 0), "4", "bought")

    assert statuses(finish(state, "winners.1.1", 0, low=499)) == {"4": "bought"}
    assert statuses(finish(state, "winners.1.1", 1)) == {"1": "offered"}


@pytest.mark.parametrize(("choice", "first"), [(keep, {"4": "bought"}), (replay, {"1": "offered"})])
def test_a_correction_that_is_held_leaves_the_answer_until_it_is_decided(choice, first):
    state = answer(answer(play_sitting(start(4, BUY_BACK)), "4", "bought"), "3", "bought")

    state = finish(state, "winners.1.1", 1)

    assert statuses(state) == {"4": "bought", "3": "bought"}
    assert statuses(decide(choice, state, "winners.1.1")) == {**first, "3": "bought"}


def test_to_withdraw_is_to_decline_and_holds_nothing_up():
    state = withdraw(play_sitting(start(4, BUY_BACK)), "4")

    assert (statuses(state)["4"], find(state, "winners.1.1").status) == ("declined", "finished")
    with pytest.raises(SetupError, match="has withdrawn"):
        answer(state, "4", "bought")
    state = advance(director_actions.reinstate(state, "4"))
    assert statuses(answer(state, "4", "bought"))["4"] == "bought"


def test_an_early_end_closes_the_open_offers():
    state = advance(director_actions.end(play_sitting(start(4, BUY_BACK))))

    assert (state.finished, offered(state)) == (True, [])
