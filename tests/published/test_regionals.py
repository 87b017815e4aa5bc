"""The top three of each regional earn a place in the national: $350 a team, or $175 early."""

from tests.money.steps import money, pay, payouts
from tests.pages import text
from tests.published.steps import evening, from_recipe, teams
from tests.qualifiers.steps import qualify, top

WEEK = 7 * 24 * 60


def test_from_the_recipe_to_payout(api, client, wait):
    at, everybody = evening(wait, 12), teams(8)
    national = from_recipe(api, "national", starts_at=at(6 * WEEK), name="National")
    north = from_recipe(api, "regionals", everybody[:4], at(WEEK), name="North")
    south = from_recipe(api, "regionals", everybody[:1] + everybody[4:], at(3 * WEEK), name="South")
    assert [api.get(each.path)["sign_up"] for each in (north, national)] == [True, False]
    for regional in (north, south):
        assert [api.get(regional.path)[name] for name in ("fee", "prizes")] == [None, []]
        national.do("qualifiers/", top(regional, 3))
        assert "The top 3 earn a place in National" in text(client.get(f"/t/{regional.id}/"))

    # The lowest seed wins the match for third place, and all three are in at the early price.
    wait(WEEK)
    north.do("start/")
    north.play_sitting()
    north.beat("T4", "T3")
    north.play_out()
    assert [entry["name"] for entry in qualify(national)] == ["T1", "T2", "T4"]

    # The same team wins in the south, so the place goes to the fourth. The early price is over.
    wait(2 * WEEK)
    south.do("start/")
    south.play_out()
    assert [entry["name"] for entry in qualify(national)] == ["T5", "T6", "T7"]
    assert "T5 (2nd), T6 (3rd), T7 (4th)" in text(client.get(f"/t/{south.id}/"))

    assert money(national, "owed") == (3 * 17500 + 3 * 35000,)
    pay(national, "T1", "T2", "T4", amount=17500)
    pay(national, "T5", "T6", "T7", amount=35000)
    wait(3 * WEEK)
    national.do("start/")
    national.play_out()

    assert payouts(national) == {"T1": 350000, "T2": 150000}
    assert money(national, "final", "owed", "collected", "house") == (True, 0, 157500, -342500)
