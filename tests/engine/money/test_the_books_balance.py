"""Random fees, refunds and prizes, through nights of ties, cuts, withdrawals and corrections."""

from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from tests.engine.planning.test_any_night import EVENTS, Night
from tournaments.engine.money.books import Account, Books, Terms
from tournaments.engine.money.contests import (
    COUNTED_IN_HANDS,
    MEASURES,
    Contest,
    by_count,
    left_without_playing,
    rank,
)
from tournaments.engine.money.prizes import Pot, Prize

DIVISIONS = ["", "", "juniors", "seniors"]


def random_terms(chance, stages):
    def contest():
        return Contest(chance.choice(list(MEASURES)), chance.choice([None, *range(1, stages + 1)]))

    prizes, percent_left = [], 10_000
    for number in range(chance.randint(1, 7)):
        prize = Prize(f"Prize {number}", division=chance.choice(DIVISIONS))
        if chance.random() < 0.6:
            prize = replace(prize, place=chance.randint(1, 6))
        else:
            prize = replace(prize, contest=contest())
        if chance.random() < 0.5:
            percent_left -= (hundredths := chance.randint(0, percent_left))
            prizes.append(replace(prize, percent=Fraction(hundredths, 100)))
        else:
            prizes.append(replace(prize, amount=chance.randint(1, 50_000)))
    pots = [Pot(f"Pot {n}", chance.randint(1, 999), contest()) for n in range(chance.randrange(3))]
    return Terms(prizes, pots, chance.choice([None, 7, 16]), chance.choice([1, 1, 25, 100]))


def random_books(chance, state, terms):
    def after_refunds(price):
        return chance.choice([price, price, price, 0, chance.randint(0, 2 * price)])

    fee, out = chance.randint(1, 9999), left_without_playing(state)
    accounts = [
        Account(
            entry,
            name=chance.choice(["Aces", "Kings", f"T{entry}"]),
            price=fee,
            paid=after_refunds(fee),
            in_pots={pot.name: after_refunds(pot.amount) for pot in terms.pots},
            division=chance.choice(DIVISIONS),
            taking_part=entry not in out and entry != "waiting",
        )
        for entry in (*state.entries, "waiting")
    ]
    counts = {entry: chance.randrange(3) for entry in state.entries}
    rankings = {
        each: by_count(counts) if each.measure in COUNTED_IN_HANDS else rank(state, each)
        for each in terms.contests
    }
    return Books(terms, accounts, rankings, state.finished)


def check_no_cent_is_made_or_lost(books):
    accounts, terms = books.accounts, books.terms
    playing = [account for account in accounts if account.taking_part]
    came_in = sum(account.paid + sum(account.in_pots.values()) for account in accounts)
    refunds = [books.refunds_due, *(pot.refunds_due for pot in books.pots)]
    undecided = [pot.total for pot in books.pots if not pot.awards]
    goes_out = [*books.payouts.values(), *(n for each in refunds for n in each.values())]

    assert came_in == sum(goes_out) + books.house + sum(undecided)
    assert not (books.final and any(undecided))
    assert {type(amount) for amount in (*goes_out, books.house, books.owed)} == {int}
    assert all(amount > 0 for amount in goes_out)
    assert books.payouts.keys() <= {account.entry for account in playing}

    # Worked out here afresh: what was promised bounds what is paid.
    turnout = min(1, Fraction(len(playing), terms.full_field or 1))
    takings = sum(account.paid for account in playing)
    promised = sum(p.amount * turnout + p.percent / 100 * takings for p in terms.prizes)
    assert sum(award.amount for award in books.prize_awards) <= promised
    assert all(award.amount % terms.round_to == 0 for award in books.prize_awards)
    for settled in books.pots:
        paid_in = {a.entry: a.in_pots[settled.pot.name] for a in accounts}
        assert all(paid_in[award.entry] >= settled.pot.amount for award in settled.awards)
        if shares := [award.amount for award in settled.awards]:
            assert sum(shares) + sum(settled.refunds_due.values()) == sum(paid_in.values())
            assert max(shares) - min(shares) <= 1


def check_order_is_nothing(chance, books):
    def mixed(items):
        return chance.sample(items, len(items))

    terms = replace(books.terms, prizes=mixed(books.terms.prizes), pots=mixed(books.terms.pots))
    rankings = {contest: list(map(mixed, levels)) for contest, levels in books.rankings.items()}
    again = Books(terms, mixed(books.accounts), rankings, books.final)

    assert (again.payouts, again.house, again.owed) == (books.payouts, books.house, books.owed)


def check_the_whole_purse_is_paid_by_place(books, state):
    """With a prize for each place, only rounding is left, and a better place never gets less."""
    places, playing = rank(state, Contest()), {a.entry for a in books.accounts if a.taking_part}
    levels = [[side for side in level if playing.intersection(side)] for level in places]
    count = sum(map(len, levels))
    prizes = [Prize("Place", 1000 * (count - at), place=at + 1) for at in range(count)]
    paid = Books(Terms(prizes), books.accounts, {Contest(): places}).payouts
    by_level = [[sum(paid[entry] for entry in side) for side in level] for level in levels if level]

    assert 0 <= sum(prize.amount for prize in prizes) - paid.total() <= len(paid)
    assert all(max(level) - min(level) <= 1 for level in by_level)
    assert by_level == sorted(by_level, key=max, reverse=True)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("event", EVENTS)
def test_the_books_balance_at_every_turn(event, seed):
    night, chance = Night(EVENTS[event], seed), Random(f"{event} {seed}")
    for step in range(500):
        over = step > 30 and night.state.finished
        if over or step % 4 == 0:
            books = random_books(chance, night.state, random_terms(chance, len(EVENTS[event])))
            check_no_cent_is_made_or_lost(books)
            check_order_is_nothing(chance, books)
            check_the_whole_purse_is_paid_by_place(books, night.state)
        if over:
            return
        night.step(night.anything() if step <= 30 else night.way_forward())
    pytest.fail("the tournament never ends")
