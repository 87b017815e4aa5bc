"""Sheets as people keep them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.files.errors import FileError
from scorekeeper.sheets.report import report
from scorekeeper.sheets.scored import WrongTotal
from scorekeeper.sheets.scoring import score_file
from tests.rules.strategies import SEEDED

HEADINGS = "Hand,Us bid,Us tricks,Us total,Them bid,Them tricks,Them total\n"
HANDS = "1,7,9,72,4,4,40\n2,4/N,5/0,213,7,8,111\n"

# The same two hands every time, each with the names that its sides should get.
LAYOUTS = {
    "a row a hand": (HEADINGS + HANDS, "Us", "Them"),
    "titles and footers": (
        f"Friday night\n\n{HEADINGS},,,0,,,0\n{HANDS}\n3,,,213,,,111\nTotal,11,14,213,11,12,111",
        "Us",
        "Them",
    ),
    "the word first": (
        "Round;Bid (Us);Bid (Them);Books won (Us);Books won (Them)\n1;7;4;9;4\n2;4+0;7;5+0;8",
        "Us",
        "Them",
    ),
    "names above": (",Us,,,Them\n#,Bid,Won,Score,Bid,Won,Score\n" + HANDS, "Us", "Them"),
    "names centred": (",,Us,,,Them\n#,Bid,Won,Score,Bid,Won,Score\n" + HANDS, "Us", "Them"),
    "names below": (
        "Hand,Bid,,Tricks\n,Us,Them,Us,Them\n1,7,4,9,4\n2,4 nil,7,5 0,8",
        "Us",
        "Them",
    ),
    "no names": ("#,Bid,Tricks,Total,Bid,Tricks,Total\n" + HANDS, "Side 1", "Side 2"),
    "numbers for names": ("bid1,tricks1,bid2,tricks2\n7,9,4,4\n4+N,5+0,7,8", "Side 1", "Side 2"),
    "names like headings": (
        "Bid Masters bid,Bid Masters tricks,Got Books bid,Got Books tricks\n7,9,4,4\n4+N,5+0,7,8",
        "Bid Masters",
        "Got Books",
    ),
    "a column a partner": (
        "Us bid 1,Us bid 2,Us won 1,Us won 2,Them bid,Them won,Total bid\n"
        "4,3,5,4,4,4,11\n4,Nil,5,0,7,8,11",
        "Us",
        "Them",
    ),
    "the compass": (
        "N bid,S bid,E bid,W bid,N won,S won,E won,W won,EW total,NS total\n"
        "4,3,2,2,5,4,2,2,40,72\n4,N,4,3,5,0,4,4,111,213",
        "NS",
        "EW",
    ),
    "players under teams": (
        "Us,,,,Them\nAnn bid,Ann won,Bo bid,Bo won,Cy bid,Cy won,Di bid,Di won\n"
        "4,5,3,4,2,2,2,2\n4,5,0,0,4,4,3,4",
        "Us",
        "Them",
    ),
    "players before their total": (
        "Ann bid,Ann won,Bo bid,Bo won,Us total,Cy bid,Cy won,Di bid,Di won,Them total\n"
        "4,5,3,4,72,2,2,2,2,40\n4,5,0,0,213,4,4,3,4,111",
        "Us",
        "Them",
    ),
    "players named in side rows": (
        "Side,Us,Ann,Bo\nSide,Them,Cy,Di\n"
        "Cy bid,Cy won,Di bid,Di won,Ann bid,Ann won,Bo bid,Bo won\n"
        "2,2,2,2,4,5,3,4\n4,4,3,4,4,5,0,0",
        "Us",
        "Them",
    ),
    "a row a side": (
        "Hand,Team,Bid,Tricks,Total\n1,Us,7,9,72\n,Them,4,4,40\n2,them,7,8,111\n2,Us,4/N,5/0,213",
        "Us",
        "Them",
    ),
    "a row a player": (
        "Team,Player,Bid,Tricks\nUs,Ann,4,5\n,Bo,3,4\nThem,Cy,2,2\n,Di,2,2\n"
        "Us,Ann,4,5\n,Bo,nil,0\nThem,Cy,4,4\n,Di,3,4",
        "Us",
        "Them",
    ),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_one_game_however_it_is_laid_out(layout):
    text, *names = LAYOUTS[layout]
    scored = score_file(text)
    assert [side.name for side in scored.sides] == names
    assert [row.points for row in scored.sheet.rows] == [[72, 40], [141, 71]]
    assert scored.wrong_total is None


def test_partners_are_guessed_from_their_seats_only_aloud():
    scored = score_file("Player,Bid,Tricks\nAnn,4,5\nCy,2,2\nBo,3,4\nDi,2,2")
    assert [side.name for side in scored.sides] == ["Ann & Bo", "Cy & Di"]
    assert "Ann partners Bo" in scored.notes[0]


@pytest.mark.parametrize(
    ("rows", "rules", "scores"),
    [
        ("Ann,5,6,51\nBo,N,0,100\nCy,9,11,92", None, [51, 100, 92]),
        ("Ann,5,6,51\nBo,N,0,100\nCy,4,4,40\nDi,4,3,-40", None, [51, 100, 40, -40]),
        ("Ann,5,6\nBo,N,0\nCy,4,4\nDi,4,3", "solo", [51, 100, 40, -40]),
        ("Ann,N,0\nBo,12,13", "two_player", [100, 121]),
    ],
)
def test_games_without_partners(rows, rules, scores):
    assert score_file(f"Player,Bid,Tricks,Total\n{rows}", rules=rules).sheet.scores == scores


def test_the_first_wrong_total_is_named():
    scored = score_file(HEADINGS + "1,7,9,72,4,4,40\n\n2,5,5,122,7,8,110\n3,5,5,170,7,8,181")
    assert scored.wrong_total == WrongTotal(hand=2, side=1, written=110, correct=111, row=4)


@pytest.mark.parametrize(
    ("scores", "wrong"),
    [
        ((72, 50, 50), None),
        ((72, 122, 172), None),
        ((72, 50, 55), (3, 55, 50)),
        ((72, 122, 170), (3, 170, 172)),
    ],
)
def test_a_score_column_may_run_or_not(scores, wrong):
    rows = "Us bid,Us won,Us score,Them bid,Them won\n7,9,{},4,4\n5,5,{},7,8\n5,5,{},7,8"
    found = score_file(rows.format(*scores)).wrong_total
    assert (found and (found.hand, found.written, found.correct)) == wrong


def test_rules_come_from_the_sheet_unless_others_are_given():
    text = "Rules: Half nil\nRule,Bag points,0\n" + HEADINGS + HANDS
    assert score_file(text).sheet.scores == [160, 110]
    assert score_file(text, rules={"nil": 10}).sheet.scores == [123, 111]


def test_figures_above_the_first_hand_are_the_start():
    text = "Us bid,Us won,Us total,Us bags,Them bid,Them won\n,,228,8\n5,8,181,1,5,5"
    assert score_file(text).sheet.scores == [181, 50]


def test_marks_and_rulings():
    scored = score_file(
        "Us bid,Us won,Us renege,Them bid,Them won,Them adjustment,Rulings\n"
        "5,8,x,5,5,-30\nMisdeal\n5,8,no,5,5,,side 1 −3 books: table talk; time called"
    )
    assert [row.points for row in scored.sheet.rows] == [[-50, 20], [0, 0], [50, 50]]
    assert scored.sheet.ended_by == "time"


def test_a_hand_played_past_the_end_is_warned_of():
    sheet = score_file(HEADINGS + HANDS, rules={"target": 50}).sheet
    assert [(note.hand, note.code) for note in sheet.warnings] == [(2, "not_counted")]


def test_what_is_not_read_is_listed():
    scored = score_file("Dealer,Us bid,Us won,Them bid,Them won\nAnn,7,9,4,4")
    assert scored.notes == ("Column “Dealer” is not read.",)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (HEADINGS + HANDS + "3,5,5,,5,7", "Row 4: The tricks add up to 12, but a hand has 13."),
        (HEADINGS + "1,five,5,,5,8", "Row 2: Under “Us bid”, “five” is not a bid."),
        (HEADINGS + "1,5,5,#REF!,5,8", "Row 2: Under “Us total”, “#REF!” is not a whole number."),
        (HEADINGS + "1,5,,,5,13", "Row 2: The tricks cell of “Us” is empty."),
        (HEADINGS + "1,nil,0,,5,13", "Row 2: Nil is one player's bid"),
        (HEADINGS + "1,4,3,9,72,4,4,40", "Row 2: It has more cells than there are headings"),
        (HEADINGS + "1,5,,,5\n2,5,5,,5,8", "Row 3: Hand 1 has no tricks yet."),
        (HEADINGS + HANDS + HANDS, "Row 4: Hand 1 comes after hand 2."),
        (HEADINGS + ",5,5,,5,8\n" * 501, "Row 502: A game holds at most 500 hands."),
        (HEADINGS, "Row 1: There are headings, but no hands"),
        (HANDS, "No row has headings for both bids and tricks."),
        ("Us bid,Us won,Them bid\n5,5,5", "Row 1: “Them” has no column of tricks."),
        ("Rules,solo\n" + HEADINGS + HANDS, "Row 2: These rules have 4 sides"),
        ("Rule,traget,5\n" + HEADINGS + HANDS, "Row 1: The rules cannot have 'traget'."),
        ("Team,Bid,Won", "Row 1: There are headings, but no hands"),
        ("#,Team,Bid,Won\n1,Us,2,2\n1,Us,3,3", "Row 3: “Us” has two rows in hand 1."),
        ("Team,Bid,Won\nUs,5,5\n,5,8", "Row 3: It does not say whose bid this is."),
        ("Team,Bid,Won\nUs,5,5\nThem,5,8\nUs,5,13", "Row 4: The bid cell of “Them” is empty."),
    ],
    ids=lambda value: value[-30:],
)
def test_a_fault_names_its_row_and_cause(text, message):
    with pytest.raises(FileError) as raised:
        score_file(text)
    assert raised.value.message.startswith(message)


@pytest.mark.parametrize("layout", LAYOUTS)
@SEEDED
@given(data=st.data())
def test_a_damaged_sheet_is_scored_or_refused(layout, data):
    rows = [line.split(",") for line in LAYOUTS[layout][0].splitlines()]
    junk = st.sampled_from(["", "Bid", "Won", "Team", "Us", "N", "99", "1+2+3", '"', "misdeal"])
    for _ in range(2):
        row = data.draw(st.sampled_from(rows))
        row[data.draw(st.integers(0, len(row) - 1))] = data.draw(junk)
    try:
        scored = score_file("\n".join(map(",".join, rows)))
    except FileError:
        return
    assert len(scored.sides) == scored.sheet.rules.sides
    assert list(report(scored))
