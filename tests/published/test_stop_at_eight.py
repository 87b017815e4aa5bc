"""Up to three games to 350, winners meeting winners, until 8 pm. Then the top 8, to 500."""

from tests.money.steps import money, pay, payouts
from tests.pages import text
from tests.published.steps import evening, from_recipe, later, put_hand, targets, teams


def test_from_the_recipe_to_payout(api, client, wait):
    after_six = evening(wait, 18)
    event = from_recipe(api, "stop_at_eight", teams(12), after_six(0))
    assert event.do("start/")["stages"][0]["rounds"] == 3
    pay(event, *event.ids, amount=2000)
    assert "No games are called after 8:00 p.m." in text(client.get(f"/t/{event.id}/rules/"))
    assert targets(event) == {350}
    # The first hand bids itself.
    put_hand(event, event.match("T1", "T7"), 1, tricks=[8, 5])
    assert event.match("T1", "T7")["scores"] == [80, 50]

    later(wait, 70)
    event.play_sitting()
    assert event.pairings() == [f"T{n} v T{n + 3}" for n in (1, 2, 3, 7, 8, 9)]
    later(wait, 60)
    event.beat("T9", "T12", (360, -100))
    event.play_sitting()

    assert {match["round"] for match in event.matches() if match["stage"] == 1} == {1, 2}
    assert (event.pairings(), targets(event)) == (
        ["T1 v T7", "T9 v T4", "T2 v T6", "T3 v T5"],
        {500},
    )
    event.play_out()
    assert payouts(event) == {"T1": 12000, "T2": 7200, "T3": 2400, "T4": 2400}
    assert money(event, "final", "collected", "house") == (True, 24000, 0)
