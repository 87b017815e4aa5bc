"""The larger sum over three games wins. The table bids 11, and ten is 200 or −100."""

from tests.money.steps import money, pay, payouts
from tests.pages import text
from tests.published.steps import bid, from_recipe, put_hand, scored, teams


def test_from_the_recipe_to_payout(api, client):
    event = from_recipe(api, "three_game_total", teams(4))
    event.do("start/")
    pay(event, *event.ids, amount=2000)
    assert "3 games" in text(client.get(f"/t/{event.id}/rules/"))
    first = event.match("T1", "T4")
    too_low = {"bids": [5, 5], "tricks": [7, 6]}
    assert api.send("PUT", f"games/{first['game']}/hands/1/", too_low).status_code == 400
    assert scored(event, bid(6, 5, took=7)) == ([60, 50], None)
    assert put_hand(event, first, 1, bids=[10, 4], tricks=[10, 3])["scores"] == [200, -40]
    assert put_hand(event, first, 2, bids=[10, 4], tricks=[9, 4])["scores"] == [100, 0]

    # The top seeds win two games narrowly, and lose the third by more.
    event.beat("T1", "T4", (360, 340))
    event.beat("T1", "T4", (350, 300))
    assert event.match("T1", "T4")["status"] == "playing"
    event.beat("T4", "T1", (350, 279))
    event.play_out()

    assert event.ranks() == [(1, "T2"), (2, "T4"), (3, "T1"), (3, "T3")]
    assert payouts(event) == {"T2": 5000, "T4": 2000}
    assert money(event, "final", "collected", "house") == (True, 8000, 1000)
