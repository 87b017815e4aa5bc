"""Most wins from 6:00 to 8:45, then a top 10 with one buy-back at $25 a head."""

from tests.money.steps import money, pay, payouts
from tests.pages import text
from tests.published.steps import (
    bid,
    evening,
    from_recipe,
    later,
    put_ahead,
    put_hand,
    scored,
    targets,
    teams,
)


def test_its_rules(api):
    event, renege = from_recipe(api, "bar_night"), {"reneges": [{"side": 0}]}
    assert scored(event, bid(3, 4, took=6)) is None
    assert scored(event, bid(4, 4, took=7), scores=[310, 0]) == ([350, 40], 0)
    assert scored(event, bid(10, 4, took=9)) == ([-150, 40], None)
    assert scored(event, bid(13, 4, took=13)) == ([200, -40], None)
    assert scored(event, bid(7, 4, took=6), bid(7, 4, took=6)) == ([-140, 80], 1)
    assert scored(event, bid(4, 4, took=9, **renege)) == ([-40, 40], None)
    (table_talk,) = api.get(event.path)["rules"]["penalties"]
    ruling = {"side": 0, "tricks": table_talk["tricks"], "reason": table_talk["name"]}
    assert scored(event, bid(5, 4, took=7, adjustments=[ruling])) == ([-50, 40], None)
    # In one hand, so that it is not the second set that loses.
    assert scored(event, bid(4, 4, took=9, reneges=[{"side": 0}] * 2)) == ([-40, 40], 1)


def test_from_the_recipe_to_payout(api, member, wait):
    after_six = evening(wait, 18)
    event = from_recipe(api, "bar_night", teams(12), after_six(0))
    # The doors open late, and the last call stays at 8:45.
    later(wait, 20)
    event.do("start/")
    assert targets(event) == {350}
    put_hand(event, event.match("T1", "T2"), 1, bids=[10, 4], tricks=[10, 3])
    assert event.match("T1", "T2")["scores"] == [150, -40]

    # A game is still called at 8:44, and none at 8:45.
    for minutes in (70, 74, 1):
        later(wait, minutes)
        put_ahead(event, "T12")

    table = event.standings(1)
    assert {row["played"] for row in table} == {3}
    assert [row["name"] for row in table if row["wins"] == 3] == ["T12"]
    top_ten = [row["name"] for row in table[:10]]
    assert {row["name"] for row in event.standings(2)} == {*top_ten}

    bought = []
    while event.status != "finished":
        offers = api.get(f"{event.path}desk/")["buy_back_offers"]
        assert not any(event.names[entry] in bought for entry in offers)
        if not offers:
            event.play_sitting()
        elif len(bought) < 2:
            event.do(f"entries/{offers[0]}/buy-back/", {"accept": True})
            bought.append(event.names[offers[0]])
        else:
            event.do("buy-backs/decline/")
    assert money(event, "owed") == (10000,)
    pay(event, *bought)

    champions = next(name for name in event.ids if name in top_ten)
    assert payouts(event) == {"T12": 100000, champions: 100000}
    assert money(event, "final", "collected", "owed", "house") == (True, 10000, 0, -190000)
    assert "T12 Most wins $1,000" in text(member().get(f"/t/{event.id}/print/payouts/"))
