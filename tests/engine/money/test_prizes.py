"""Who wins how much, with exact figures."""

from dataclasses import replace
from fractions import Fraction

import pytest

from tests.engine.simulation import advance, find, finish, play_out, record, start, withdraw
from tournaments.engine.formats.rotating import Rotating
from tournaments.engine.formats.round_robin import RoundRobin
from tournaments.engine.formats.single_elimination import SingleElimination
from tournaments.engine.formats.swiss import Swiss
from tournaments.engine.money.books import Account, Books, Terms
from tournaments.engine.money.contests import Contest, by_count, left_without_playing, rank
from tournaments.engine.money.prizes import Pot, Prize
from tournaments.engine.results import GameResult

HIGH_GAME = Contest("high_game")


def by_place(*amounts):
    return [Prize(f"Place {at}", amount, place=at) for at, amount in enumerate(amounts, start=1)]


def percents(*shares):
    return [Prize(f"Place {at}", 0, Fraction(n), place=at) for at, n in enumerate(shares, start=1)]


def books(state, terms, paid=0, **changed):
    """`changed` holds, under "e" and an entry's seed, how its account differs."""
    out = left_without_playing(state)
    accounts = [Account(e, f"T{e}", paid, paid, taking_part=e not in out) for e in state.entries]
    accounts = [replace(each, **changed.get(f"e{each.entry}", {})) for each in accounts]
    rankings = {contest: rank(state, contest) for contest in terms.contests}
    return Books(terms, accounts, rankings, state.finished)


@pytest.fixture(scope="module")
def six():
    return play_out(start(6, SingleElimination()))


@pytest.fixture(scope="module")
def four():
    """1 beat 4 by 510 to 0, 2 beat 3 by 560 to −40, and 1 beat 2 by 500 to 300."""
    state = finish(start(4, SingleElimination()), "main.1.1", 0, high=510, low=0)
    return play_out(finish(state, "main.1.2", 0, high=560, low=-40))


def test_those_who_share_a_place_pool_its_prizes_and_each_share_is_rounded_down(six):
    settled = books(six, Terms(percents(45, 25, 15, 5), round_to=100), paid=4500)

    assert settled.payouts == {"1": 12100, "2": 6700, "3": 2700, "4": 2700}
    assert (settled.collected, settled.house) == (27000, 2800)
    assert settled.awards[2].names == ("Place 3", "Place 4")


def test_a_prize_for_a_place_that_nobody_holds_stays_with_the_house(four):
    settled = books(four, Terms(by_place(1000, 500, 301, 0, 900)), paid=1000)

    assert (settled.payouts, settled.house) == ({"1": 1000, "2": 500, "3": 150, "4": 150}, 2200)


@pytest.mark.parametrize(("full_field", "first"), [(8, 37500), (7, 42857), (6, 50000), (2, 50000)])
def test_only_fixed_prizes_shrink_with_less_than_a_full_field(six, full_field, first):
    prizes = [Prize("First", 50000), Prize("Second", percent=Fraction(25, 2), place=2)]

    assert books(six, Terms(prizes, full_field=full_field), 1000).payouts == {"1": first, "2": 750}


def test_before_any_result_the_house_counts_on_every_prize_being_won():
    accounts = [Account(entry, entry, 5000, 5000) for entry in "12"]
    waiting = Books(Terms(by_place(50000, 10000)), accounts)

    assert (waiting.house, waiting.payouts) == (-50000, {})
    assert replace(waiting, final=True).house == 10000


def test_one_that_left_without_playing_wins_nothing_and_its_money_is_out_of_the_percentages():
    state = play_out(withdraw(start(4, SingleElimination()), "4"))
    settled = books(state, Terms(percents(50, 20, 20, 10)), paid=1000)

    assert settled.payouts == {"1": 1500, "2": 600, "3": 600}
    assert (settled.collected, settled.refunds_due, settled.house) == (4000, {"4": 1000}, 300)


def test_those_who_missed_the_cut_take_the_places_after_the_last_stage():
    state = play_out(start(4, RoundRobin(), (SingleElimination(), {"take": 2})))
    state = finish(state, "main.1.1", 1, stage=2)
    leader = Prize("Top of the table", 7, contest=Contest(stage=1))

    settled = books(state, Terms([*by_place(400, 300, 200, 100), leader]))

    assert settled.payouts == {"2": 400, "1": 307, "3": 200, "4": 100}


def test_a_team_formed_at_a_cut_holds_one_place_and_its_players_split_the_prize():
    state = play_out(start(8, Rotating(2), (SingleElimination(), {"take": 4})))
    (champions,), (runners_up,), (third,), *_ = rank(state, Contest())

    assert books(state, Terms(by_place(1001, 400, 90))).payouts == {
        **dict.fromkeys(champions, 500),
        **dict.fromkeys(runners_up, 200),
        **dict.fromkeys(third, 90),
    }
    assert (len(champions), len(runners_up), len(third)) == (2, 2, 1)


def test_a_divisions_places_are_counted_among_its_own(six):
    prizes = [replace(prize, division="seniors") for prize in by_place(300, 200, 100)]
    seniors = {f"e{seed}": {"division": "seniors"} for seed in (2, 5, 6)}

    settled = books(six, Terms([Prize("Open", 1000, place=2), *prizes]), **seniors)

    assert settled.payouts == {"2": 1300, "5": 150, "6": 150}


@pytest.mark.parametrize(
    ("measure", "won"),
    [
        ("most_wins", {"1": 900}),
        ("high_game", {"2": 900}),
        ("low_game", {"3": 900}),
        ("best_average", {"1": 900}),
        ("consolation", {}),
    ],
)
def test_side_prizes(four, measure, won):
    assert books(four, Terms([Prize("Side", 900, contest=Contest(measure))])).payouts == won


def test_a_side_prize_for_one_stage_takes_no_notice_of_the_others():
    state = play_out(start(4, Swiss(1), (SingleElimination(), {"take": 2})))
    of_stage = [Prize("Wins", 901, contest=Contest("most_wins", stage)) for stage in (1, 2)]

    assert books(state, Terms(of_stage[:1])).payouts == {"1": 450, "2": 450}
    assert books(state, Terms(of_stage[1:])).payouts == {"1": 901}


def test_a_bye_or_a_forfeit_is_no_low_game_but_a_score_of_nothing_is():
    state = start(3, SingleElimination())
    state = advance(record(state, find(state, "main.1.2"), GameResult(0, forfeit=True)))
    assert rank(state, Contest("low_game")) == []

    assert rank(finish(state, "main.2.1", 0, low=0), Contest("low_game")) == [[("2",)], [("1",)]]


def test_a_count_of_nothing_is_not_ranked():
    assert by_count({"1": 0, "2": 3, "3": 1, "4": 3}) == [[("2",), ("4",)], [("3",)]]


def test_a_pot_goes_whole_to_the_best_of_those_who_joined(four):
    joined = {f"e{seed}": {"in_pots": {"High": 500}} for seed in (1, 3, 4)}
    terms = Terms(pots=[Pot("High", 500, HIGH_GAME)], round_to=1000)

    settled = books(four, terms, paid=1000, **joined, e2={"in_pots": {"High": 499}})

    assert (settled.payouts, settled.pots[0].refunds_due) == ({"1": 1500}, {"2": 499})
    assert (settled.collected, settled.house) == (4000, 4000)


def test_a_pots_odd_cents_go_by_name(six):
    joined = {f"e{seed}": {"in_pots": {"High": 101}} for seed in range(1, 6)}
    joined["e4"]["name"] = "Aces"

    settled = books(six, Terms(pots=[Pot("High", 101, HIGH_GAME)]), **joined)

    assert settled.payouts == {"4": 127, "1": 126, "2": 126, "3": 126}


def test_a_pot_for_which_nobody_qualifies_is_refunded_at_the_end(four):
    joined = {f"e{seed}": {"in_pots": {"Wins": 500}} for seed in (3, 4)}
    settled = books(four, Terms(pots=[Pot("Wins", 500, Contest("most_wins"))]), **joined)

    assert (settled.payouts, settled.pots[0].refunds_due) == ({}, {"3": 500, "4": 500})
    assert replace(settled, final=False).pots[0].refunds_due == {}
