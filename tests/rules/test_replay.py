"""Hands that were really played stand, whatever a correction has done to them."""

from rules.game import blank_sheet, replay
from rules.parsing import parse_hand

HAND = {"bids": [7, 4], "tricks": [9, 4]}


def replayed(rules, hands):
    blank = blank_sheet(rules)
    return replay(blank, [parse_hand(blank.rules, hand) for hand in hands])


def warnings(sheet):
    return [(note.hand, note.code) for note in sheet.warnings]


def test_a_bid_that_is_no_longer_allowed_is_scored_with_a_warning():
    sheet = replayed({}, [HAND, HAND | {"blind": [1]}])
    assert (sheet.scores, warnings(sheet)) == ([144, 120], [(2, "restriction")])


def test_a_hand_past_the_end_is_kept_but_not_counted():
    sheet = replayed({"target": 50}, [HAND, HAND])
    assert [row.counted for row in sheet.rows] == [True, False]
    assert (sheet.scores, warnings(sheet)) == ([72, 40], [(2, "not_counted")])


def test_partners_who_bid_more_than_there_is_are_warned():
    sheet = replayed({}, [{"bids": [[7, 7], 4]}])
    assert sheet.awaits_tricks
    assert [note.message for note in sheet.warnings] == ["A side bid 14 of 13 tricks: a sure set."]
