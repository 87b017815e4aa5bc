"""What is impossible is refused, with a path to the value at fault."""

import pytest

from rules.errors import RestrictionError, RulesError
from rules.game import MAX_HANDS, play, score_game
from rules.hand import Hand

HAND = {"bids": [7, 4], "tricks": [9, 4]}
WITH_NIL = {"bids": [[4, "nil"], 7], "tricks": [[5, 0], 8]}


@pytest.mark.parametrize(
    ("hand", "path", "message"),
    [
        ({}, ("bids",), "needs its bids, or to be marked as a misdeal"),
        ({"tricks": [9, 4]}, ("bids",), "This hand needs its bids"),
        (HAND | {"trick": []}, ("trick",), "Did you mean 'tricks'"),
        (HAND | {"bids": [7]}, ("bids",), "one value for each of the 2 sides"),
        (HAND | {"bids": [7, [1, 1, 1]]}, ("bids", 1), "a list of 2"),
        (HAND | {"bids": [7, True]}, ("bids", 1), "from 0 to 13, not true"),
        (HAND | {"bids": [7, float("nan")]}, ("bids", 1), "not nan"),
        (HAND | {"bids": [7, 10**5000]}, ("bids", 1), "not a number that large"),
        (HAND | {"bids": [7, "four"]}, ("bids", 1), "not 'four'"),
        (HAND | {"bids": [7, "nil"]}, ("bids", 1), "Nil is one player's bid"),
        (HAND | {"tricks": [9, 5]}, ("tricks",), "add up to 14, but a hand has 13"),
        (WITH_NIL | {"tricks": [5, 8]}, ("tricks", 0), "each partner's tricks"),
        (HAND | {"misdeal": True}, ("misdeal",), "A misdeal has no bids"),
        (HAND | {"time_called": 1}, ("time_called",), "true or false"),
        ({"bids": [["nil", "nil"], 7], "blind": [0]}, ("blind",), "bid a number"),
        (WITH_NIL | {"reneges": [{"side": 0}]}, ("reneges", 0, "player"), "which player"),
        (HAND | {"reneges": [{"side": 0}] * 21}, ("reneges",), "at most 20"),
        (HAND | {"adjustments": [{"side": 0}]}, ("adjustments", 0), "either points or tricks"),
        (HAND | {"adjustments": [{"side": 0, "reason": "\0"}]}, ("adjustments", 0), "NUL"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_impossible_hand(hand, path, message):
    with pytest.raises(RulesError, match=message) as raised:
        score_game(hands=[HAND, hand | {"override": True}])
    assert (raised.value.path, raised.value.code) == (("hands", 1, *path), "invalid")


@pytest.mark.parametrize(
    ("rules", "hands", "message"),
    [
        ({"blind_bid": "off"}, [HAND | {"blind": [0]}], "no blind bids"),
        ({"nil": None}, [WITH_NIL], "no nil bid"),
        ({"first_hand_bids_itself": True}, [HAND], "bids itself, so it has no bids"),
        ({"trick_word": "books"}, [{"bids": [7, 4]}, HAND], "Hand 1 has no books yet"),
        ({"target": 50}, [HAND, HAND], "already ended"),
    ],
)
def test_a_hand_that_these_rules_have_no_place_for(rules, hands, message):
    with pytest.raises(RulesError, match=message):
        score_game(rules, hands)


@pytest.mark.parametrize(
    ("rules", "hand", "message"),
    [
        ({}, {"bids": [7, 4], "blind": [0]}, "100 points behind to bid blind, and this one is 0"),
        ({"blind_deficit": 0, "blind_bid_min": 6}, {"bids": [7, 4], "blind": [1]}, "at least 6"),
        ({"min_team_bid": 4}, {"bids": [7, [1, 2]]}, "at least 4, not 3"),
        ({"max_team_bid": 10}, {"bids": [11, 2]}, "at most 10, not 11"),
        ({"min_table_bid": 11}, {"bids": [5, 5]}, "add up to 10"),
        ("mirror", {"bids": [7, 4]}, "add up to 13, not 11"),
        ("suicide", {"bids": [[4, "nil"], [3, "nil"]]}, "the other 4 or more"),
    ],
)
def test_a_forbidden_bid_needs_an_override(rules, hand, message):
    with pytest.raises(RestrictionError, match=message):
        score_game(rules, [hand])
    assert score_game(rules, [hand | {"override": True}]).warnings == ()


def test_a_game_has_a_greatest_length():
    full = score_game(hands=[{"misdeal": True}] * MAX_HANDS)
    with pytest.raises(RulesError, match="at most 500 hands"):
        play(full, Hand(misdeal=True))


def test_a_start_cannot_hold_bags_that_were_already_paid_for():
    with pytest.raises(RulesError, match="from 0 to 9, not 10") as raised:
        score_game(start={"bags": [10, 0]})
    assert raised.value.path == ("start", "bags")
