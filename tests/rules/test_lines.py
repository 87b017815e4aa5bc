"""The wording of each kind of line, which the cases do not fix."""

import pytest

from rules.game import score_game

RENEGE = {"reneges": [{"side": 0, "player": 0}]}
FIVE_TAKES_EIGHT = {"bids": [5, 5], "tricks": [8, 5]}
DOUBLE_NIL = {"bids": [["nil", "nil"], 9], "tricks": [[0, 1], 12]}
FIRST_HAND = {"first_hand_bids_itself": True}


@pytest.mark.parametrize(
    ("rules", "hand", "lines"),
    [
        (
            {"bag_limit": 2},
            {"bids": [5, 4], "tricks": [9, 4]},
            ["Bid 5, took 9: 50", "4 bags: 4", "Reached 2 bags: -100", "Reached 2 bags: -100"],
        ),
        (
            {},
            FIVE_TAKES_EIGHT | RENEGE,
            ["Renege: 0", "Bid 5, took 8, set for the renege: -50"],
        ),
        (
            {"renege": "add_tricks"},
            FIVE_TAKES_EIGHT | RENEGE,
            ["Renege: 0", "Bid 5, raised to 8, took 8: 80"],
        ),
        (
            {"renege": "set_and_opponents_make"},
            {"bids": [9, 5], "tricks": [8, 5], "reneges": [{"side": 1}]},
            ["Bid 9, took 8, counted as 9: 90"],
        ),
        (
            {"trick_word": "books"},
            FIVE_TAKES_EIGHT | {"adjustments": [{"side": 0, "tricks": -4, "reason": " talk "}]},
            ["Ruling: talk (4 books off): 0", "Bid 5, took 8, counted as 4, set: -50"],
        ),
        (
            {"blind_deficit": 0},
            FIVE_TAKES_EIGHT | {"blind": [0]},
            ["Bid 5 blind, took 8, set for going over: -100"],
        ),
        (
            {"double_bid_sets": True, "set_score": "shortfall"},
            {"bids": [4, 5], "tricks": [8, 5]},
            ["Bid 4, took 8, set for twice the bid: -40"],
        ),
        (
            {},
            {"bids": [["nil", 4], 9], "tricks": [[0, 4], 9]} | RENEGE,
            ["Renege: 0", "Bid 4, took 4: 40", "Nil failed by renege: -100"],
        ),
        (
            {"double_nil": "together"},
            DOUBLE_NIL,
            ["Nil lost with the partner's: -100", "Nil failed, took 1: -100"],
        ),
        (
            FIRST_HAND,
            {"tricks": [8, 5]} | RENEGE,
            ["Renege: 0", "First hand, took 8, counted as 0: 0"],
        ),
        (
            FIRST_HAND | {"renege": "add_tricks"},
            {"tricks": [8, 5]} | RENEGE,
            ["Renege: 0", "First hand, took 8, counted as 5: 50"],
        ),
        (
            {"boston_bonus": 70},
            {"bids": [13, 1], "tricks": [13, 0]},
            ["Bid 13, took 13: 130", "Boston: 70"],
        ),
    ],
)
def test_lines(rules, hand, lines):
    [row] = score_game(rules, [hand]).rows
    assert [f"{line.text}: {line.points}" for line in row.lines[0]] == lines
