"""The options that hold a list, and those that must agree with one another."""

import pytest

from rules.errors import RulesError
from rules.options import parse_rules

JOKERS = ["big_joker", "little_joker"]
BOSTON = {"bid": 13, "made": 200, "set": -200}
TALK = {"name": "Table talk", "tricks": -3}


def test_lists_read_back_as_they_were_given():
    given = {
        "bid_values": [BOSTON, BOSTON | {"blind": True}, {"bid": 0, "made": 0, "set": 0}],
        "forbidden_bids": [9],
        "top_trumps": [*JOKERS, "2D", "2S"],
        "cards_removed": ["2H", "2C"],
        "penalties": [TALK, {"name": "Foul", "points": -30}],
        "own_rules": ["x" * 300] * 40,
    }
    stored = parse_rules(given).as_json()
    assert {name: stored[name] for name in given} == given
    assert parse_rules(stored) == parse_rules(given)


def test_top_trumps_bring_their_jokers_or_take_them_away():
    stored = parse_rules().as_json()
    assert parse_rules(stored, {"top_trumps": JOKERS}).jokers
    assert not parse_rules({"jokers": True}, {"top_trumps": ["2S"]}).jokers
    assert parse_rules({"jokers": True}, {"top_trumps": []}).above_the_ace == tuple(JOKERS)


@pytest.mark.parametrize(
    ("rules", "spare"),
    [
        ({"jokers": True}, 2),
        ({"jokers": True, "cards_removed": ["2H", "2C"]}, 0),
        ({"top_trumps": ["big_joker"], "cards_removed": ["2C"]}, 0),
        ({"layout": "three_player", "cards_removed": ["2C"]}, 0),
        ({"jokers": True, "cards_removed": ["2C"], "kitty": "highest_bid"}, 1),
        ({"layout": "two_player", "cards_removed": ["2C"]}, 25),
        ({"tricks_per_hand": 14}, -4),
    ],
)
def test_a_deck_that_is_accepted(rules, spare):
    assert parse_rules(rules).spare_cards == spare


@pytest.mark.parametrize(
    ("rules", "path", "message"),
    [
        ({"forbidden_bids": 9}, ("forbidden_bids",), "must be a list"),
        ({"forbidden_bids": [9, 9]}, ("forbidden_bids", 1), "has 9 twice"),
        ({"bid_values": [BOSTON, BOSTON]}, ("bid_values", 1), "has a bid of 13 twice"),
        ({"bid_values": [BOSTON | {"set": 200}]}, ("bid_values", 0), "to 0, not 200"),
        ({"top_trumps": ["AS"]}, ("top_trumps", 0), "take the ace out"),
        ({"top_trumps": ["1X"]}, ("top_trumps", 0), "such as 2D, 10H or QS, not '1X'"),
        ({"cards_removed": ["big_joker"]}, ("cards_removed", 0), "such as 2D"),
        ({"penalties": [TALK | {"points": -30}]}, ("penalties", 0), "either points or tricks"),
        ({"penalties": [TALK | {"name": " "}]}, ("penalties", 0), "needs a name"),
        ({"penalties": [TALK | {"tricks": -14}]}, ("penalties",), "more than a hand's 13 tricks"),
        ({"own_rules": [" "]}, ("own_rules", 0), "is empty"),
        ({"own_rules": ["x" * 301]}, ("own_rules", 0), "at most 300 characters"),
        ({"own_rules": ["x"] * 41}, ("own_rules",), "at most 40"),
        ({"min_hands": 5, "max_hands": 4}, ("min_hands",), "above max_hands: lower it"),
        ({"renege": "give_tricks", "layout": "solo"}, ("renege",), "choose lose_tricks"),
        (
            {"min_team_bid": 4, "max_team_bid": 5, "forbidden_bids": [4, 5]},
            ("forbidden_bids",),
            "no legal bid",
        ),
        ({"jokers": False, "top_trumps": JOKERS}, ("top_trumps",), "turn on jokers"),
        ({"jokers": True, "top_trumps": ["2S"]}, ("top_trumps",), "turn off jokers"),
        ({"top_trumps": ["2D"], "cards_removed": ["2D"]}, ("cards_removed",), "keep it in one"),
        ({"kitty": "two_of_spades", "cards_removed": ["2S"]}, ("cards_removed",), "change kitty"),
        ({"cards_removed": ["2H", "2C"]}, ("cards_removed",), "50 is 2 cards too few to deal 13"),
        (
            {"jokers": True, "cards_removed": ["2H"]},
            ("cards_removed",),
            "53 is 1 card too many to deal 13 each: list 1 more",
        ),
    ],
)
def test_what_is_refused_is_named_with_what_to_change(rules, path, message):
    with pytest.raises(RulesError, match=message) as raised:
        parse_rules(rules)
    assert raised.value.path == path
