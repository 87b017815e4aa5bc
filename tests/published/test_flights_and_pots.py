"""Six rounds for all, a meal break, then upper and lower brackets. $20, and two optional pots."""

from collections import Counter

from tests.money.steps import money, pay, payouts
from tests.published.steps import from_recipe, later, teams


def play_a_round(event, **scores):
    """The better seed wins, 300 to 200 unless `scores` has either side's total."""
    for match in event.matches("playing"):
        winner, loser = sorted(event.sides(match), key=list(event.ids).index)
        event.beat(winner, loser, (scores.get(winner, 300), scores.get(loser, 200)), settle=False)
    event.settle()


def test_from_the_recipe_to_payout(api, wait):
    event = from_recipe(api, "flights_and_pots", teams(8))
    assert money(event, "owed") == (16 * 2000,)
    pay(event, *event.ids, amount=4000)
    pay(event, "T2", "T3", "T4", amount=500, pot="High game")
    pay(event, "T6", "T7", amount=500, pot="Low game")
    event.do("start/")

    # T1 has the highest game of all, and T8 the lowest, but neither joined that pot.
    play_a_round(event, T1=480, T3=410, T7=-20, T8=-90)
    for _ in range(5):
        play_a_round(event)

    table = event.standings(1)
    assert {row["played"] for row in table} == {6}
    figures = [(row["wins"], row["points_for"]) for row in table]
    assert figures == sorted(figures, reverse=True)
    assert api.get(event.path)["stages"][0]["tie_breaks"] == ["wins", "points_for"]

    later(wait, 44)
    assert (api.get(event.path)["on_break"]["name"], event.pairings()) == ("Meal break", [])
    later(wait, 1)
    ranked = [row["name"] for row in table]
    assert {frozenset(event.sides(match)) for match in event.matches("playing")} == {
        frozenset((ranked[a], ranked[b])) for a, b in ((0, 3), (1, 2), (4, 7), (5, 6))
    }
    # The pots are for the six rounds, so this is no high game.
    play_a_round(event, T2=600)
    event.play_out()

    assert Counter(rank for rank, _ in event.ranks()) == {1: 1, 2: 1, 3: 2, 5: 1, 6: 1, 7: 2}
    assert payouts(event) == {"T1": 19200, "T2": 9600, "T3": 1500, "T7": 1000}
    assert money(event, "final", "collected", "house") == (True, 32000, 3200)
