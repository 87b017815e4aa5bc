import pytest

from rules.ending import declare
from rules.errors import RulesError
from rules.game import blank_sheet, score_game

MADE = {"bids": [7, 4], "tricks": [9, 4]}
SET = {"bids": [10, 4], "tricks": [9, 4]}


def test_a_side_that_is_out_loses_with_more_points():
    sheet = score_game({"max_sets_in_a_row": 2}, [SET, MADE, SET, SET], {"scores": [400, 0]})
    assert (sheet.scores, sheet.winner, sheet.ended_by) == ([172, 160], 1, "sets")


@pytest.mark.parametrize(
    ("rules", "result", "scores", "winner", "ended_by"),
    [
        ({}, {"scores": [-1, 0]}, [-1, 0], 1, "totals"),
        ({}, {"scores": [300, 300], "winner": 0}, [300, 300], 0, "totals"),
        ({}, {"scores": [300, 100], "winner": 1}, [300, 100], 1, "totals"),
        ({}, {"forfeit": 0}, [0, 0], 1, "forfeit"),
        ("three_player", {"forfeit": 0, "winner": 2}, [0, 0, 0], 2, "forfeit"),
    ],
)
def test_a_declared_result(rules, result, scores, winner, ended_by):
    sheet = declare(blank_sheet(rules), result)
    assert (sheet.scores, sheet.winner, sheet.ended_by) == (scores, winner, ended_by)


@pytest.mark.parametrize(
    ("result", "path", "message"),
    [
        ({}, "scores", "either the scores or the side that forfeits"),
        ({"scores": [1, 2], "forfeit": 0}, "scores", "either the scores or"),
        ({"scores": [300, 300]}, "winner", "level, so say who won"),
        ({"forfeit": 0, "winner": 0}, "winner", "cannot be the winner"),
        ({"forfeit": 2}, "forfeit", "from 0 to 1"),
    ],
)
def test_a_result_that_makes_no_sense(result, path, message):
    with pytest.raises(RulesError, match=message) as raised:
        declare(blank_sheet(), result)
    assert raised.value.path == (path,)
