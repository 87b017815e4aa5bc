import pytest
from hypothesis import given

from rules.options import parse_rules
from scorekeeper.rulebook.example import worked_examples
from tests.rules.strategies import SEEDED, rules_json


def points(rules):
    return {example.title: example.points for example in worked_examples(parse_rules(rules))}


def test_standard():
    assert points("standard") == {
        "Bid 5, take 7": 52,
        "Bid 5, take 3": -50,
        "With 9 bags already, bid 5 and take 8": -47,
        "Bid nil, take none; partner bids 4 and takes 4": 140,
        "Bid nil, take 2; partner bids 4 and takes 3": -138,
        "Bid blind nil, take none; partner bids 4 and takes 4": 240,
        "Bid 6 blind, take 6": 120,
        "Bid 6 blind, take 7": -120,
        "Bid 5, take 8, but renege": -50,
    }


def test_tournament_rules_show_no_nil_and_no_bag_penalty():
    assert points("tournament") == {
        "Bid 5, take 7": 50,
        "Bid 5, take 3": -50,
        "Bid 10, take 10": 200,
        "Bid 10, take 9": -100,
        "Bid 5, take 8, but renege": 50,
    }


def test_a_player_without_a_partner_bids_nil_alone():
    assert points("solo")["Bid nil, take 2"] == -98


def test_no_example_breaks_the_limits_on_a_bid():
    titles = points({"preset": "tournament", "min_team_bid": 6, "max_team_bid": 9})
    assert list(titles) == ["Bid 6, take 8", "Bid 6, take 4", "Bid 6, take 9, but renege"]


@pytest.mark.parametrize(
    "change",
    [
        {"set_score": "zero"},
        {"set_score": "shortfall"},
        {"nil": 50},
        {"blind_nil": 100},
        {"failed_nil_tricks": "help"},
        {"failed_nil_tricks": "bags_no_points"},
        {"double_nil": "together"},
        {"bag_points": -10},
        {"bag_limit": 5},
        {"bag_penalty": 50},
        {"blind_bid": "at_least"},
        {"blind_bid_made": 30},
        {"blind_bid_set": 10},
        {"renege": "add_tricks"},
        {"renege": "lose_tricks"},
        {"double_bid_sets": True},
        {"boston_bonus": 100},
        {"first_hand_bids_itself": True},
    ],
    ids=str,
)
def test_a_common_setting_changes_what_is_shown(change):
    assert points(change) != points({})


@SEEDED
@given(rules_json())
def test_any_rules_give_examples_that_add_up(rules):
    for example in worked_examples(parse_rules(rules)):
        assert example.points == sum(line.points for line in example.lines)
