"""docs/rules.md is complete, and its examples are true."""

import doctest
import json
import re
from pathlib import Path
from typing import get_args

import pytest

from rules.game import score_game
from rules.options import OPTIONS, Rules
from rules.parsing import HAND_FIELDS
from rules.presets import PRESETS
from rules.sheet import EndedBy

PAGE = Path(__file__).parents[2] / "docs" / "rules.md"


def table_rows(section):
    """For each row of the section's tables, what it has in backticks."""
    text = PAGE.read_text(encoding="utf-8").split(f"\n## {section}\n")[1].split("\n## ")[0]
    return [re.findall("`(.+?)`", line) for line in text.splitlines() if line.startswith("| `")]


def test_every_option_is_listed_once_with_its_standard_value_and_choices():
    rows = table_rows("Options")
    assert sorted(name for name, *_ in rows) == sorted(OPTIONS)
    for name, standard, *mentioned in rows:
        choices = OPTIONS[name].choices
        assert (standard if choices else json.loads(standard)) == Rules().as_json()[name]
        assert set(choices) <= {standard, *mentioned}


def test_every_preset_is_listed_as_it_is():
    assert {name: json.loads(changes) for name, changes in table_rows("Presets")} == PRESETS


def test_every_field_of_a_hand_and_every_ending_is_listed():
    assert tuple(name for name, *_ in table_rows("A hand")) == HAND_FIELDS
    assert all(f"`{ending}`" in PAGE.read_text(encoding="utf-8") for ending in get_args(EndedBy))


@pytest.mark.parametrize(("rules", "hand", "points"), table_rows("Examples"))
def test_an_example(rules, hand, points):
    assert score_game(json.loads(rules), [json.loads(hand)]).scores == json.loads(points)


def test_the_python_example():
    assert doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8") == (0, 3)
