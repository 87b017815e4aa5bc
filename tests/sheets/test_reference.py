"""The examples in docs/files.md are true."""

import re
from pathlib import Path

from scorekeeper.sheets.export import export_game
from scorekeeper.sheets.report import report
from scorekeeper.sheets.scoring import score_file

PAGE = Path(__file__).parents[2] / "docs" / "files.md"


def blocks(language):
    return re.findall(f"```{language}\n(.+?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)


def test_the_first_sheet_prints_as_shown():
    assert list(report(score_file(blocks("csv")[0]))) == blocks("text")[0].splitlines()


def test_the_export_is_what_an_export_writes():
    scored = score_file(blocks("csv")[1])
    sides = [side.as_json() for side in scored.sides]
    written = export_game(scored.sheet, scored.start, sides, "csv").decode("utf-8-sig")
    assert written.splitlines() == blocks("csv")[1].splitlines()


def test_the_json_is_scored():
    assert score_file(blocks("json")[0]).sheet.scores == [72, 40]
