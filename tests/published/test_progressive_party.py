"""Four hands a table, losers stay, a new partner each time, own totals, and four age groups."""

from collections import defaultdict
from random import Random
from statistics import mean

from tests.money.steps import money, pay, payouts
from tests.published.steps import from_recipe, put_hand
from tournaments.models import Tournament

GROUPS = ("50s", "60s", "70s", "80 and over")
PLAYERS = [{"players": [f"P{n}"], "division": GROUPS[n % 4]} for n in range(18)]
# 61 to 51, and then 51 to 61.
LEVEL_HANDS = [{"bids": [6, 5], "tricks": [7, 6]}, {"bids": [5, 6], "tricks": [6, 7]}] * 2


def test_from_the_recipe_to_payout(api):
    event = from_recipe(api, "progressive_party", PLAYERS)
    Tournament.objects.update(seed=1)
    pay(event, *event.ids, amount=500)
    event.do("start/")
    chance, scores, last_round = Random(1), defaultdict(list), []

    for number in range(1, 7):
        matches = event.matches("playing")
        seats = {e: m["table"] for m in matches for side in m["sides"] for e in side}
        teams = [{*side} for match in matches for side in match["sides"]]
        for match in last_round:
            assert not any({*side} in teams for side in match["sides"])
            if match["table"] in ("2", "3") and not match["drawn"]:
                assert {seats[e] for e in match["sides"][1 - match["winner"]]} == {match["table"]}
        for match in matches[number == 1 :]:
            totals = chance.sample(range(-100, 400), 2)
            api.ok("PUT", f"games/{match['game']}/result/", {"scores": totals})
        for at, hand in enumerate(LEVEL_HANDS if number == 1 else (), start=1):
            put_hand(event, matches[0], at, **hand)
        event.settle()
        last_round = [match for match in event.matches("finished") if match["round"] == number]
        for match in last_round:
            for side, score in zip(match["sides"], match["scores"], strict=True):
                for entry in side:
                    scores[event.names[entry]].append(score)

    table = event.standings()
    assert {row["name"]: row["points_for"] for row in table} == {
        p: sum(s) for p, s in scores.items()
    }
    assert sum(row["draws"] for row in table) == 4
    winners = [max([*event.ids][group::4], key=lambda p: mean(scores[p])) for group in range(4)]
    assert payouts(event) == dict.fromkeys(winners, 2000)
    assert money(event, "final", "collected", "house") == (True, 9000, 1000)
