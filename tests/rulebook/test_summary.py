import pytest

from rules.options import parse_rules
from scorekeeper.rulebook.summary import summary


@pytest.mark.parametrize(
    ("rules", "line"),
    [
        ({}, "Standard rules · to 500"),
        ({"target": 300}, "Standard rules · to 300"),
        ({"nil": 50}, "Standard rules · to 500 · 1 house rule"),
        ({"layout": "three_player"}, "Standard rules · to 500 · 1 house rule"),
        ({"target": None, "max_hands": 1}, "Standard rules · 1 hand"),
        ("tournament", "Tournament rules · to 350"),
        (
            {"preset": "four_hands", "time_limit_minutes": 45},
            "Four hands · to 500, 4 hands or 45 minutes",
        ),
        (
            {"preset": "three_player", "jokers": True, "tricks_per_hand": 18},
            "Three players · to 500 · 2 house rules",
        ),
    ],
)
def test_summary(rules, line):
    assert summary(parse_rules(rules)) == line
