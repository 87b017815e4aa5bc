import pytest

from scorekeeper.models import Event, Game
from tests.clients import Api
from tests.games.tables import HAND, faults, refusal
from tests.rules.cases import SCORING, game_of


@pytest.mark.parametrize("case", SCORING, ids=lambda case: case["name"])
def test_scoring_case(case):
    response = Api().send("POST", "score/", game_of(case))
    if case["expect"] == "refused":
        assert refusal(response)[0] == 400
    else:
        assert {name: response.json()[name] for name in case["expect"]} == case["expect"]


def test_a_sheet_itemises_each_hand_and_nothing_is_stored(stranger):
    sheet = stranger.post("score/", {"hands": [HAND]})
    assert set(sheet) == {"scores", "bags", "winner", "drawn", "ended_by", "hands", "warnings"}
    (hand,) = sheet["hands"]
    assert (hand["bids"], hand["tricks"], hand["points"]) == ([7, 4], [9, 4], [72, 40])
    assert [[line["points"] for line in side] for side in hand["lines"]] == [[70, 2], [40]]
    assert (Game.objects.count(), Event.objects.count()) == (0, 0)


def test_a_fault_points_at_its_hand():
    response = Api().send("POST", "score/", {"hands": [HAND, {**HAND, "tricks": [9, 5]}]})
    assert list(faults(response)) == ["#/hands/1/tricks"]
    assert "14" in response.json()["detail"]


def test_a_restriction_has_its_own_code_and_can_be_overridden():
    game = {"rules": {"min_team_bid": 4}, "hands": [{"bids": [3, 4], "tricks": [9, 4]}]}
    assert refusal(Api().send("POST", "score/", game)) == (400, "restriction")
    game["hands"][0]["override"] = True
    assert Api().post("score/", game)["scores"] == [36, 40]
