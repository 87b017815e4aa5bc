"""Two phones enter one hand, one by team and the other by player."""

import pytest

BY_TEAM = {"bids": [7, 4], "tricks": [9, 4]}
BY_PLAYER = {"bids": [[3, 4], [2, 2]], "tricks": [[5, 4], [1, 3]]}
NIL = {"bids": [[4, "nil"], 7], "tricks": [[5, 0], 8]}
TALK, SLOW = ({"side": 0, "points": -30, "reason": why} for why in ("talk", "slow"))


def stored(table):
    return {name: table.game["hands"][0].get(name) for name in ("bids", "tricks")}


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (BY_TEAM, BY_PLAYER),
        ({"bids": BY_TEAM["bids"]}, {"bids": BY_PLAYER["bids"]}),
        (NIL, {"bids": [[4, "nil"], [3, 4]], "tricks": [[5, 0], [4, 4]]}),
        (BY_TEAM | {"reneges": [{"side": 0}]}, BY_PLAYER | {"reneges": [{"side": 0, "player": 1}]}),
        (BY_TEAM | {"adjustments": [TALK, SLOW]}, BY_TEAM | {"adjustments": [SLOW, TALK]}),
    ],
)
@pytest.mark.parametrize("order", [1, -1])
def test_the_second_entry_succeeds_and_changes_nothing(table, one, other, order):
    first, second = (one, other)[::order]
    table.put(1, first)
    before = table.game, table.etag, table.history()

    assert [table.put(1, second, etag=etag).status_code for etag in (None, '"1"')] == [200, 200]
    assert (table.game, table.etag, table.history()) == before


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (BY_TEAM, BY_PLAYER | {"bids": [[3, 3], [2, 2]]}),
        (BY_TEAM, BY_PLAYER | {"tricks": [[4, 4], [2, 3]]}),
        (BY_PLAYER, BY_PLAYER | {"bids": [[4, 3], [2, 2]]}),
        (NIL, {"bids": [4, 7], "tricks": [5, 8]}),
        (NIL, NIL | {"tricks": [[4, 1], 8]}),
        tuple(NIL | {"reneges": [{"side": 0, "player": player}]} for player in (0, 1)),
        (BY_TEAM, BY_PLAYER | {"time_called": True}),
        ({"bids": [7, 4], "adjustments": [TALK, TALK]}, BY_TEAM | {"adjustments": [TALK]}),
    ],
)
def test_a_hand_that_really_differs_is_a_conflict(table, first, second):
    assert [table.put(1, hand).status_code for hand in (first, second)] == [201, 409]


@pytest.mark.parametrize(("bids", "whole"), [(BY_TEAM, BY_PLAYER), (BY_PLAYER, BY_TEAM)])
def test_tricks_complete_the_other_phones_bids_and_each_players_bid_is_kept(table, bids, whole):
    table.put(1, {"bids": bids["bids"]})

    assert table.put(1, whole).json()["scores"] == [72, 40]
    assert stored(table) == {"bids": BY_PLAYER["bids"], "tricks": whole["tricks"]}
    assert table.put(1, {"bids": BY_TEAM["bids"]}).status_code == 200
    assert table.history() == ["game.created", "hand.recorded", "hand.recorded"]


def test_a_correction_can_still_share_a_teams_bid_between_its_players(table):
    table.put(1, BY_TEAM)
    table.put(1, BY_PLAYER, etag=table.etag)

    assert stored(table) == BY_PLAYER
