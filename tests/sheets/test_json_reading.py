import json

import pytest

from rules.game import score_game
from scorekeeper.files.errors import FileError
from scorekeeper.sheets.scored import WrongTotal
from scorekeeper.sheets.scoring import score_file

HAND = {"bids": [7, 4], "tricks": [9, 4]}


@pytest.mark.parametrize(
    "document",
    [[HAND], {"hands": [HAND]}, {"id": "x", **score_game(hands=[HAND]).as_json()}],
    ids=["a list", "a request", "a game"],
)
def test_shapes(document):
    scored = score_file(json.dumps(document).encode("utf-16"))
    assert (scored.sheet.scores, scored.notes) == ([72, 40], ())


@pytest.mark.parametrize("ended_by", ["totals", "forfeit"])
def test_a_game_from_the_api_keeps_its_declared_result(ended_by):
    game = {"hands": [], "scores": [0, 0], "winner": 1, "ended_by": ended_by}
    sheet = score_file(json.dumps(game)).sheet
    assert (sheet.winner, sheet.ended_by) == (1, ended_by)


def test_running_totals_are_checked():
    hands = [HAND | {"scores": [72, 40]}, HAND | {"scores": [144, 90]}]
    assert score_file(json.dumps(hands)).wrong_total == WrongTotal(2, 1, 90, 80)


def test_a_misspelt_key_is_listed():
    assert score_file('{"rule": "short", "hands": []}').notes == ("“rule” is not read.",)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"hands": [\n{},]}', "This is not valid JSON at line 2"),
        ("[" * 100_000, "nested too deeply"),
        ("7", "must be a list of hands"),
        ('{"hands": [], "sides": [1, 2]}', "A side's name must be text"),
        (json.dumps([HAND, {"bids": [7, 4], "tricks": [9, 5]}]), "Hand 2: The tricks add up to 14"),
        (json.dumps({"rules": {"min_team_bid": 5}, "hands": [HAND]}), "Hand 1: A side must bid"),
        (json.dumps({"rules": {"target": 50}, "hands": [HAND] * 2}), "Hand 2: The game has alr"),
    ],
    ids=lambda value: value[:30],
)
def test_a_fault_names_its_place_and_cause(text, message):
    with pytest.raises(FileError, match=message):
        score_file(text, "game.JSON")
