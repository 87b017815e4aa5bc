import io
import json

import pytest
from django.core.management import CommandError, call_command

from scorekeeper.management.commands.score import Command

SHEET = """\
Hand,Zoë bid,Zoë tricks,Zoë total,Them bid,Them tricks,Them total,Dealer
1,4 + N,5 + 0,141,7,8,71,Ann
2,7,9,211,5,4,21,Cy
"""


@pytest.fixture
def sheet(tmp_path):
    path = tmp_path / "friday.csv"
    path.write_text(SHEET, encoding="utf-8")
    return str(path)


def score(*arguments):
    out, err = io.StringIO(), io.StringIO()
    call_command(Command(), *arguments, stdout=out, stderr=err)
    return out.getvalue(), err.getvalue()


def test_it_prints_each_hands_lines_and_the_first_wrong_total(sheet):
    out, err = score(sheet, "--rules", "short")
    assert out.splitlines() == [
        "Short game, to 200",
        "",
        "Hand 1",
        "  Zoë: +141, total 141",
        "      +40  Bid 4, took 5",
        "     +100  Nil made",
        "       +1  1 bag",
        "  Them: +71, total 71",
        "      +70  Bid 7, took 8",
        "       +1  1 bag",
        "",
        "Hand 2",
        "  Zoë: +72, total 213",
        "      +70  Bid 7, took 9",
        "       +2  2 bags",
        "  Them: -50, total 21",
        "      -50  Bid 5, took 4, set",
        "",
        "Score: Zoë 213 (3 bags), Them 21 (1 bag)",
        "Winner: Zoë. The game ended by reaching the target.",
        "The sheet first goes wrong at hand 2 (row 3): it has 211 for Zoë, which should be 213.",
    ]
    assert err == "Note: Column “Dealer” is not read.\n"


def test_json_is_a_sheet_that_can_be_scored_again(sheet, tmp_path):
    out, _ = score(sheet, "--json", "--rules", '{"target": 210}')
    printed = json.loads(out)
    assert (printed["scores"], printed["winner"]) == ([213, 21], 0)
    assert printed["wrong_total"]["hand"] == 2

    (tmp_path / "again.json").write_text(out)
    again, _ = score(str(tmp_path / "again.json"), "--json")
    assert json.loads(again) == printed | {"wrong_total": None}


def test_a_terminal_that_has_only_ascii_still_gets_the_scores(sheet):
    out = io.TextIOWrapper(io.BytesIO(), encoding="ascii", write_through=True)
    call_command(Command(), sheet, stdout=out, stderr=out)
    assert b"Score: Zo? 213" in out.buffer.getvalue()


def test_a_fault_is_one_line(sheet):
    with pytest.raises(CommandError, match=r"missing\.csv: It cannot be opened: No such file"):
        score("missing.csv")
    with pytest.raises(CommandError, match="--rules: preset must be one of standard, "):
        score(sheet, "--rules", "house")
    with pytest.raises(CommandError, match=r"friday\.csv: Row 2: These rules have no nil bid\."):
        score(sheet, "--rules", "tournament")


@pytest.mark.parametrize("encoding", ["cp1252", "mac-roman"])
def test_a_code_page_is_noted_as_a_guess_until_it_is_given(tmp_path, encoding):
    path = tmp_path / "friday.csv"
    path.write_text(SHEET, encoding=encoding)
    guess = score(str(path))[1].splitlines()[0]
    assert "“Zoë”" in guess
    assert "add --encoding" in guess

    out, err = score(str(path), "--encoding", encoding)
    assert "  Zoë: +141, total 141" in out.splitlines()
    assert err == "Note: Column “Dealer” is not read.\n"


def test_a_title_above_the_sides_names_changes_no_name_or_partner(tmp_path):
    path = tmp_path / "friday.csv"
    path.write_text(
        "Friday night,,,,,,,\n,,,,,,,\nUs,,,,Them\n"
        "Ann bid,Ann won,Bo bid,Bo won,Cy bid,Cy won,Di bid,Di won\n4,5,3,4,2,2,2,2\n"
    )
    assert json.loads(score(str(path), "--json")[0])["sides"] == [
        {"name": "Us", "players": ["Ann", "Bo"]},
        {"name": "Them", "players": ["Cy", "Di"]},
    ]
