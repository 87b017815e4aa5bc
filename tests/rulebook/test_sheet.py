from dataclasses import replace

import pytest
from hypothesis import given

from rules.options import OPTIONS, parse_rules
from scorekeeper.rulebook.sheet import rule_sheet
from tests.rules.strategies import LISTS, SEEDED, rules_json

# Rules under which no option is idle.
EVERYTHING_ON = parse_rules({"ten_bid_made": 200, "ten_bid_set": -100, "renege": "add_tricks"})


def text(rules):
    return "\n".join(item for section in rule_sheet(parse_rules(rules)) for item in section.items)


def values_of(option):
    if option.items:
        return [[], *LISTS[option.name]]
    if option.choices:
        return option.choices
    if option.between:
        low, high = option.between
        return {low, low + 1, high - 1, high} | ({None} if option.nullable else set())
    return [False, True] if option.kind is bool else ["", "no spades"]


@pytest.mark.parametrize("name", OPTIONS)
def test_each_value_of_an_option_gives_a_different_sheet(name):
    rules = replace(EVERYTHING_ON, max_hands=8)
    values = set(map(OPTIONS[name].read, values_of(OPTIONS[name])))
    if name == "first_hand_minimum":
        values.remove(0)  # No side takes fewer than none, so 0 is no minimum.
    sheets = {tuple(rule_sheet(replace(rules, **{name: value}))) for value in values}
    assert len(sheets) == len(values)


@pytest.mark.parametrize(
    ("rules", "sentence"),
    [
        ({}, "Follow the suit that was led if you can."),
        ({}, "until spades are broken"),
        ({}, "even one extra trick sets it"),
        ({}, "A side that reaches 10 bags loses 100 points."),
        ("two_player", "draw in turns"),
        ("three_player", "Leave 1 card out of play"),
        ("tournament", "A bid of 10 or more scores 200 if made and −100 if set"),
        ("tournament", "A side is out, which also ends the game, if it is set twice."),
        ({"direction": "counterclockwise"}, "The player on the dealer’s right leads first."),
        ({"misdeal_when": "no spades."}, "You may call a misdeal with: no spades. Call it"),
    ],
)
def test_the_sheet_says(rules, sentence):
    assert sentence in text(rules)


def test_a_table_without_partners_reads_nothing_about_a_partner():
    assert "partner" not in text({"preset": "solo", "nil_pass": 1}).replace("no partners", "")


@SEEDED
@given(rules_json())
def test_any_rules_give_whole_sentences_in_the_tables_own_word(rules):
    for section in rule_sheet(parse_rules(rules | {"trick_word": "books"})):
        assert section.items
        for item in section.items:
            assert item[0].isupper()
            assert item.endswith(".")
            assert "trick" not in item.lower()
            assert "None" not in item
