import pytest

from rules.errors import RulesError
from rules.game import score_game
from tests.rules.cases import SCORING, game_of, parse_cases
from tests.shared import outside_cases


@pytest.mark.parametrize("case", SCORING, ids=lambda case: case["name"])
def test_scoring_case(case):
    if case["expect"] == "refused":
        with pytest.raises(RulesError):
            score_game(**game_of(case))
    else:
        sheet = score_game(**game_of(case)).as_json()
        assert {name: sheet[name] for name in case["expect"]} == case["expect"]


def test_figures_from_outside_sources():
    cases = parse_cases(outside_cases("outside.jsonl"))
    assert cases
    assert [case for case in cases if not agrees(case)] == []


def agrees(case):
    """Where a source gives one side only, the other is filler and its figure is null."""
    sheet = score_game(**game_of(case)).as_json()
    return all(
        all(want in (None, got) for want, got in zip(expected, sheet[name], strict=True))
        if isinstance(expected, list)
        else expected == sheet[name]
        for name, expected in case["expect"].items()
    )
