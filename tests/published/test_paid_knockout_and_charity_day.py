"""Two organizers' published events, from their recipes to payout."""

import pytest

from tests.money.steps import balances, money, pay, payouts
from tests.pages import text
from tests.published.steps import bid, evening, from_recipe, scored, targets, teams


def hand(event, winner, loser, number, **played):
    event.api.ok("PUT", f"games/{event.match(winner, loser)['game']}/hands/{number}/", played)
    event.settle()


def test_paid_knockout(api, member, wait):
    at = evening(wait, 16)
    event = from_recipe(api, "paid_knockout", starts_at=at(27 * 60), sign_up_opens_at=at(60))
    *in_time, too_late = teams(10)
    assert event.try_to_sign_up(in_time[0], accept_terms=True).status_code == 409
    wait(60)
    assert api.get(event.path)["terms"] == "Every player is 16 or over."
    assert event.try_to_sign_up(in_time[0]).status_code == 400
    event.sign_up(*in_time, accept_terms=True)
    # It closes at six on the evening before.
    wait(60)
    assert event.try_to_sign_up(too_late, accept_terms=True).status_code == 409
    assert scored(event, bid(6, 4, took=7), scores=[0, 200]) == ([60, 240], None)
    assert scored(event, bid(6, 4, took=7, blind=[0]), scores=[0, 200]) is None
    assert scored(event, bid("blind_nil", 4, took=0), scores=[0, 200]) is None
    # The three books make the other side's bid.
    assert scored(event, bid(5, 7, took=9, reneges=[{"side": 0}])) == ([50, 70], None)

    pay(event, *(f"T{n}" for n in range(1, 8)))
    # One player pays at a time, and both must have.
    pay(event, "T8", "T8", "T9", amount=2500, method="transfer")
    assert money(event, "collected", "owed", "house") == (42500, 2500, 17500)

    event.do("start/")
    assert event.pairings() == ["T1 v T8", "T4 v T5", "T2 v T7", "T3 v T6"]
    # The top seeds are set twice, the second time by giving three books for a renege.
    hand(event, "T1", "T8", 1, bids=[7, 4], tricks=[6, 7])
    hand(event, "T1", "T8", 2, bids=[5, 7], tricks=[7, 6], reneges=[{"side": 0}])
    event.play_out()

    assert (1, "T2") in event.ranks()
    assert (5, "T1") in event.ranks()
    assert (payouts(event), balances(event, "refund_due")["T9"]) == ({"T2": 25000}, 2500)
    pay(event, "T9", amount=-2500, method="transfer")
    event.do("entries/{T2}/payout/", {"handed_over": 25000}, "PUT")
    assert money(event, "final", "collected", "owed", "house") == (True, 40000, 0, 15000)
    sheet = text(member().get(f"/t/{event.id}/print/payouts/"))
    assert "T2 Champions Handed $250 $250" in sheet
    assert "Cash $350 $0 $350 Transfer $75 $25 $50" in sheet


@pytest.mark.slow
def test_charity_day(api, member):
    singles = [{"players": ["Cy"]}, {"players": ["Di"]}]
    event = from_recipe(api, "charity_day")
    assert api.get(event.path)["terms"] == "Every player is 18 or over."
    event.sign_up(*teams(39), *singles, accept_terms=True)
    assert event.try_to_sign_up(teams(40)[-1], accept_terms=True).json()["waiting"] is True
    assert scored(event, bid(7, 4, took=6)) == ([0, 43], None)

    door = member()
    for name, entry in event.ids.items():
        tap = {"amount": 4000 if name[0] == "T" else 2000, "method": "cash", "seen": 0}
        assert door.post(f"/t/{event.id}/door/{entry}/", tap).status_code == 302
    event.do("entries/pair/", {"entries": [event.ids["Cy"], event.ids["Di"]]})
    assert money(event, "collected", "owed", "house") == (160000, 0, 100000)

    event.do("start/")
    assert targets(event) == {300}
    # A renege loses, so the pair made at the door win their first game.
    hand(event, "T25", "Cy", 1, bids=[4, 4], tricks=[7, 6], reneges=[{"side": 0}])
    assert event.match("T25", "Cy")["winner"] == 1
    event.play_sitting()
    event.play_sitting()
    games = {m["section"]: api.get(f"games/{m['game']}/") for m in event.matches("playing")}
    blind_nil = {section: game["rules"]["blind_nil"] for section, game in games.items()}
    assert blind_nil == {"winners": None, "losers": 200}
    event.play_out()

    assert (len(event.matches("finished")), payouts(event)) == (78, {"T1": 50000, "T2": 10000})
    assert money(event, "final", "collected", "house") == (True, 160000, 100000)
    sheet = text(door.get(f"/t/{event.id}/print/payouts/"))
    assert "T1 1st place $500 T2 2nd place $100 Collected $1,600" in sheet
