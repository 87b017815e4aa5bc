"""Four hands a table, losers stay, a new partner each time, own totals, and four age groups."""

from collections import Counter
from random import Random

from tests.money.steps import money, pay, payouts
from tests.pages import submit
from tests.published.steps import from_recipe, put_hand
from tournaments.models import Tournament

GROUPS = ("50s", "60s", "70s", "80 and over")
# 61 to 51, and then 51 to 61.
LEVEL_HANDS = [{"bids": [6, 5], "tricks": [7, 6]}, {"bids": [5, 6], "tricks": [6, 7]}] * 2


def test_from_the_recipe_to_payout(api, client):
    event = from_recipe(api, "progressive_party")
    for n in range(16):
        submit(client, f"/t/{event.id}/sign-up/", player=f"P{n}", division=GROUPS[n % 4])
    event.read_entries()
    Tournament.objects.update(seed=1)
    pay(event, *event.ids, amount=500)
    event.do("start/")
    chance, totals, last_round = Random(1), Counter(), []

    for number in range(1, 7):
        matches = event.matches("playing")
        seats = {e: m["table"] for m in matches for side in m["sides"] for e in side}
        teams = [{*side} for match in matches for side in match["sides"]]
        for match in last_round:
            assert not any({*side} in teams for side in match["sides"])
            if match["table"] in ("2", "3") and not match["drawn"]:
                assert {seats[e] for e in match["sides"][1 - match["winner"]]} == {match["table"]}
        for match in matches[number == 1 :]:
            scores = chance.sample(range(-100, 400), 2)
            api.ok("PUT", f"games/{match['game']}/result/", {"scores": scores})
        for at, hand in enumerate(LEVEL_HANDS if number == 1 else (), start=1):
            put_hand(event, matches[0], at, **hand)
        event.settle()
        last_round = [match for match in event.matches("finished") if match["round"] == number]
        assert len(last_round) == 4
        for match in last_round:
            for side, score in zip(match["sides"], match["scores"], strict=True):
                for entry in side:
                    totals[event.names[entry]] += score

    table = event.standings()
    assert {row["name"]: row["points_for"] for row in table} == totals
    assert [row["points_for"] for row in table] == sorted(totals.values(), reverse=True)
    assert sum(row["draws"] for row in table) == 4
    winners = [max([*event.ids][group::4], key=totals.get) for group in range(4)]
    assert payouts(event) == dict.fromkeys(winners, 2000)
    assert money(event, "final", "collected", "house") == (True, 8000, 0)


def test_totals_rank_and_a_turn_out_scores_as_the_winners_did(api):
    event = from_recipe(api, "progressive_party", [{"players": [f"P{n}"]} for n in range(9)])
    event.do("start/")
    for match, scores in zip(event.matches("playing"), ([300, 50], [100, 200]), strict=True):
        api.ok("PUT", f"games/{match['game']}/result/", {"scores": scores})
    event.settle()

    table = event.standings()
    assert [row["points_for"] for row in table] == [300, 300, 250, 200, 200, 100, 100, 50, 50]
    assert api.get(event.path)["stages"][0]["tie_breaks"] == ["points_for", "win_share"]
