"""The corners of the options that organizers' rule sheets call for."""

import pytest

from rules.ending import declare
from rules.errors import RulesError
from rules.game import blank_sheet, replay, score_game
from rules.parsing import parse_hand
from rules.seating import turn

GIVE = {"renege": "give_tricks"}
LEVEL = {"bids": [6, 6], "tricks": [7, 6]}
ONE_HAND = {"max_hands": 1, "bag_points": 0}
RENEGE = {"reneges": [{"side": 0, "player": 1}]}


def lines(rules, hand):
    sides = score_game(rules, [hand]).rows[0].lines
    return [[(line.text, line.points) for line in side] for side in sides]


def test_tricks_that_change_hands_are_explained_on_both_sides():
    assert lines(GIVE, {"bids": [5, 7], "tricks": [8, 5], **RENEGE}) == [
        [("Renege", 0), ("Bid 5, took 8, counted as 5", 50)],
        [("Bid 7, took 5, given 3 for a renege, counted as 8", 70), ("1 bag", 1)],
    ]


def test_a_special_value_is_explained_and_comes_ahead_of_the_set_score():
    rules = {"set_score": "zero", "bid_values": [{"bid": 7, "made": 140, "set": -140}]}
    assert lines(rules, {"bids": [7, 7], "tricks": [8, 5]}) == [
        [("Bid 7 (special value), took 8", 140), ("1 bag", 1)],
        [("Bid 7 (special value), took 5, set", -140)],
    ]


@pytest.mark.parametrize(
    ("rules", "hand", "scores"),
    [
        ({"first_hand_bids_itself": True}, {"tricks": [2, 11], **RENEGE}, [0, 130]),
        ({}, {"bids": [9, ["nil", "nil"]], "tricks": [13, [0, 0]], **RENEGE}, [91, 200]),
        ({}, {"bids": [[4, "nil"], 7], "tricks": [[6, 0], 7], **RENEGE}, [-58, 70]),
        ({}, {"bids": [["nil", 4], 7], "tricks": [[5, 1], 7], **RENEGE}, [-135, 71]),
        (
            {"layout": "two_player", "failed_nil_tricks": "help"},
            {"bids": ["nil", 9], "tricks": [4, 9], "reneges": [{"side": 0}]},
            [-96, 90],
        ),
        (
            {},
            {"bids": [3, 9], "tricks": [2, 11], "reneges": [{"side": 0}, {"side": 1}]},
            [30, 91],
        ),
    ],
)
def test_only_tricks_that_counted_are_given_and_only_to_a_contract(rules, hand, scores):
    assert score_game(GIVE | rules, [hand]).scores == scores


def test_a_nil_bidders_renege_counts_toward_the_limit():
    hand = {"bids": [[4, "nil"], 7], "tricks": [[6, 0], 7], **RENEGE}
    sheet = score_game({"max_reneges": 2, "min_hands": 5}, [hand, hand], {"scores": [400, 0]})
    assert (sheet.scores, sheet.winner, sheet.ended_by) == ([284, 140], 1, "renege")


def test_time_waits_for_the_fewest_hands():
    hands = [LEVEL | {"time_called": True}, LEVEL]
    assert [score_game({"min_hands": 2}, hands[:n]).ended_by for n in (1, 2)] == [None, "time"]


def test_a_higher_bid_short_of_the_target_wins_nothing():
    rules = {"layout": "three_player", "target": 100, "both_past_target": "higher_bid"}
    hand = {"bids": [3, 4, 9], "tricks": [3, 4, 10]}
    assert score_game(rules, [hand], {"scores": [99, 60, 0]}).winner == 1


@pytest.mark.parametrize(("bags", "winner"), [([0, 0], 1), ([0, 1], None), ([0, 2], 0)])
def test_fewer_bags_counts_those_at_the_start_and_needs_no_limit(bags, winner):
    rules = ONE_HAND | {"level_game": "fewer_bags", "bag_limit": None}
    sheet = score_game(rules, [LEVEL], {"bags": bags})
    assert (sheet.winner, sheet.finished) == (winner, winner is not None)


@pytest.mark.parametrize(
    ("result", "winner", "drawn"),
    [
        ({"scores": [300, 300]}, None, True),
        ({"scores": [300, 300], "winner": 1}, 1, False),
        ({"scores": [310, 300]}, 0, False),
        ({"forfeit": 0}, 1, False),
    ],
)
def test_a_declared_result_outranks_a_draw(result, winner, drawn):
    sheet = declare(score_game(ONE_HAND | {"level_game": "draw"}, [LEVEL]), result)
    assert (sheet.winner, sheet.drawn, sheet.finished) == (winner, drawn, True)


def test_a_forfeit_is_never_a_draw():
    with pytest.raises(RulesError, match="say who won"):
        declare(blank_sheet({"layout": "solo", "level_game": "draw"}), {"forfeit": 0})


def test_the_team_that_did_not_deal_bids_first():
    order = turn(blank_sheet({"first_bid": "non_dealing_team"}), 1)
    assert order == ((0, 0), ((1, 0), (1, 1), (0, 1), (0, 0)), (1, 0))


@pytest.mark.parametrize(("trumps", "codes"), [(["2S"], ["restriction"]), (["2D", "2S"], [])])
def test_mirror_is_checked_only_with_thirteen_spades(trumps, codes):
    sheet = blank_sheet({"preset": "mirror", "top_trumps": trumps})
    played = replay(sheet, [parse_hand(sheet.rules, {"bids": [7, 7]})])
    assert [note.code for note in played.warnings] == codes
