import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.ending import declare
from rules.game import blank_sheet, replay, score_game
from rules.parsing import parse_hand
from scorekeeper.files.errors import FileError
from scorekeeper.sheets.export import export_game
from scorekeeper.sheets.report import report
from scorekeeper.sheets.scoring import score_file
from tests.marks import slow
from tests.rules.strategies import SEEDED, games

KINDS = ["csv", "xlsx", "json"]
SIDES = [{"name": "Aces", "players": ["Ann", "Bo"]}, {"name": "=1+1", "players": []}]
AWKWARD_NAMES = ["Aces", "aces", "=1+1", "Total", "Bid", "A: bid", "1", "♠", 'Cut, "Run"', "Side 1"]
HAND = {"bids": [[4, "nil"], 7], "tricks": [[5, 0], 8]}


def test_the_layout():
    start = {"scores": [-140, 0]}
    hands = [HAND | {"reneges": [{"side": 1}]}, {"misdeal": True}]
    sheet = score_game({"preset": "half_nil", "target": 300}, hands, start)
    assert export_game(sheet, start, SIDES, "csv").decode("utf-8-sig").splitlines() == [
        "Rules,half_nil",
        "Rule,target,300",
        "Side,Aces,Ann,Bo",
        "Side,'=1+1",
        "",
        "Hand,Aces: bid,Aces: tricks,Aces: points,Aces: total,Aces: bags,"
        "'=1+1: bid,'=1+1: tricks,'=1+1: points,'=1+1: total,'=1+1: bags,Rulings",
        "Start,,,,-140,0,,,,0,0",
        "1,4 + nil,5 + 0,91,-49,1,7,8,-70,-70,0,renege side 2",
        "2,,,,,,,,,,,misdeal",
    ]


# Each workbook is read by a process of its own.
@pytest.mark.parametrize("kind", ["csv", "json", *slow(["xlsx"])])
@SEEDED
@given(games(), st.lists(st.sampled_from(AWKWARD_NAMES), min_size=4, max_size=4))
def test_any_game_comes_back_as_it_was(kind, game, names):
    sheet = score_game(**game)
    sides = [{"name": name, "players": ["Renée"]} for name in names[: sheet.rules.sides]]
    scored = score_file(export_game(sheet, game["start"], sides, kind))
    assert scored.sheet == sheet
    assert [side.as_json() for side in scored.sides] == sides
    assert (scored.wrong_total, scored.notes) == (None, ())


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("text", ['a; "b" \\', "two\nlines", "two   spaces", "e\u0301\x07", "=A1"])
def test_free_text_comes_back_as_it_was(kind, text):
    rulings = [{"side": 1, "points": 0, "reason": text}, {"side": 0, "tricks": -1, "reason": text}]
    sheet = score_game({"misdeal_when": text}, [HAND | {"adjustments": rulings}])
    assert score_file(export_game(sheet, {}, SIDES, kind)).sheet == sheet


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("hands", [[], [HAND]])
@pytest.mark.parametrize(
    "result", [{"scores": [-140, 0]}, {"scores": [200, 200], "winner": 0}, {"forfeit": 0}], ids=str
)
def test_a_declared_result_comes_back(kind, hands, result):
    sheet = declare(score_game(hands=hands), result)
    assert score_file(export_game(sheet, {}, SIDES, kind, result)).sheet == sheet


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("result", [None, {"scores": [200, 200]}])
def test_a_draw_comes_back(kind, result):
    rules = {"max_hands": 1, "level_game": "draw"}
    played = score_game(rules, [{"bids": [7, 7], "tricks": [7, 6]}], start := {"scores": [0, 140]})
    sheet = declare(played, result) if result else played
    scored = score_file(export_game(played, start, SIDES, kind, result))
    assert (scored.sheet, scored.sheet.drawn, scored.notes) == (sheet, True, ())
    assert list(report(scored))[-1].startswith("The game is drawn. It ended by")


@pytest.mark.parametrize("kind", KINDS)
def test_the_longest_lists_come_back(kind):
    rules = {
        "own_rules": ["Hand", "Bid", "Tricks", *(f"={n}".ljust(300, "é") for n in range(37))],
        "bid_values": [
            {"bid": n // 2, "made": n, "set": -n, "blind": n % 2 > 0} for n in range(30)
        ],
        "penalties": [
            {"name": name, "tricks": -1} for name in ["Bid", *"abcdefghijklmnopqr", "Hand"]
        ],
        "jokers": True,
        "cards_removed": ["2H", "10C"],
        "forbidden_bids": [9, 11],
    }
    sheet = score_game(rules, [HAND])
    assert score_file(export_game(sheet, {}, SIDES, kind)).sheet == sheet


@pytest.mark.parametrize("row", ["bid_values,13,200", "penalties,Table talk,-3"])
def test_a_list_item_with_a_cell_missing_is_refused_by_its_row(row):
    with pytest.raises(FileError, match="has a cell for each of these") as raised:
        score_file(
            f"Rules,standard\nRule,{row}\nHand,Us bid,Us tricks,Them bid,Them tricks\n1,7,9,4,4"
        )
    assert raised.value.row == 2


@pytest.mark.parametrize("kind", KINDS)
def test_hands_that_a_correction_left_standing_come_back(kind):
    blank = blank_sheet({"target": 100, "min_team_bid": 5})
    sheet = replay(blank, [parse_hand(blank.rules, HAND)] * 2)
    assert [note.code for note in sheet.warnings] == ["restriction", "not_counted"]
    assert score_file(export_game(sheet, {}, SIDES, kind)).sheet == sheet
