import pytest

from rules.errors import RulesError
from rules.options import Rules, parse_rules
from rules.presets import PRESETS


def test_no_rules_are_the_standard_ones():
    assert parse_rules() == parse_rules(None) == parse_rules("standard") == Rules()


@pytest.mark.parametrize("preset", PRESETS)
def test_a_preset_reads_back_from_its_json(preset):
    rules = parse_rules(preset)
    assert parse_rules(rules.as_json()) == rules


def test_a_later_layer_overrides_only_what_it_names():
    rules = parse_rules({"preset": "tournament", "target": 300}, {"target": 500})
    assert (rules.preset, rules.target, rules.min_team_bid) == ("tournament", 500, 4)


def test_a_new_layout_brings_its_own_number_of_tricks():
    stored = parse_rules("standard").as_json()
    assert parse_rules(stored, {"layout": "three_player"}).tricks_per_hand == 17
    assert (
        parse_rules(stored, {"preset": "three_player", "tricks_per_hand": 18}).tricks_per_hand == 18
    )


@pytest.mark.parametrize(
    ("rules", "name", "message"),
    [
        ("house", "preset", "must be one of standard"),
        ({"traget": 300}, "traget", "Did you mean 'target'"),
        ({"target": "300"}, "target", "whole number"),
        ({"bag_penalty": None}, "bag_penalty", "not null"),
        ({"renege": []}, "renege", "not a list"),
        ({"jokers": {}}, "jokers", "not an object"),
        ({"misdeal_when": "x" * 201}, "misdeal_when", "at most 200 characters"),
        ({"target": None}, "target", "a way to end"),
        ({"ten_bid_made": 200}, "ten_bid_set", "both"),
        ({"ten_bid_set": -100}, "ten_bid_made", "both"),
        ({"min_team_bid": 4, "max_team_bid": 3}, "max_team_bid", "no bid is legal"),
    ],
)
def test_a_bad_option_is_refused_by_name(rules, name, message):
    with pytest.raises(RulesError, match=message) as raised:
        parse_rules(rules)
    assert raised.value.path == (name,)


def test_rules_are_a_name_or_an_object():
    with pytest.raises(RulesError, match="must be an object, not 7"):
        parse_rules(7)


def test_with_no_nil_no_blind_nil_is_offered():
    assert [parse_rules({"nil": nil}).as_offered().blind_nil for nil in (50, None)] == [200, None]
