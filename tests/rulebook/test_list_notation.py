import pytest

from rules.errors import RulesError
from rules.options import OPTIONS
from scorekeeper.rulebook.list_notation import NOTATIONS, read_list, write_list
from tests.rules.strategies import LISTS

TALK = [{"name": "Table talk", "tricks": -3}]
BOSTON = {"bid": 13, "made": 1000, "set": -200, "blind": False}


@pytest.mark.parametrize("name", [name for name, option in OPTIONS.items() if option.items])
def test_what_a_form_shows_and_its_example_both_read_back(name):
    option = OPTIONS[name]
    for items in ([], *LISTS[name]):
        assert option.read(read_list(name, write_list(name, items))) == option.read(items)
    example = NOTATIONS[name].example
    assert write_list(name, read_list(name, example)) == example


@pytest.mark.parametrize(
    ("name", "typed", "items"),
    [
        ("cards_removed", "2♥ and the two of clubs; 10d,", ["2H", "2C", "10D"]),
        ("top_trumps", "The Big Joker, deuce of diamonds, K♠", ["big_joker", "2D", "KS"]),
        ("bid_values", "blind 7: +140 / −70", [{"bid": 7, "made": 140, "set": -70, "blind": True}]),
        ("penalties", "Table talk costs 3 books.", TALK),
        ("penalties", "\r\nTable talk −3 Tricks\r\n", TALK),
        ("penalties", "Rule 4: +1 point", [{"name": "Rule 4", "points": 1}]),
        ("penalties", "Table talk - 3 tricks", TALK),
        ("penalties", "Table talk: –3 tricks", TALK),
        ("penalties", "Cheating: 1,500 points", [{"name": "Cheating", "points": -1500}]),
        ("penalties", "A wheel earns 50 points.", [{"name": "A wheel", "points": 50}]),
        ("bid_values", "13 loses 200, wins 1,000", [BOSTON]),
    ],
)
def test_the_ways_that_people_type_a_list(name, typed, items):
    assert read_list(name, typed) == items


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("forbidden_bids", "nine"),
        ("bid_values", "13 wins 200"),
        ("bid_values", "13 wins 1,000"),
        ("penalties", "Table talk: 3"),
        ("penalties", "Table talk: 1.5 tricks"),
    ],
)
def test_what_cannot_be_read_is_quoted_beside_an_example(name, typed):
    with pytest.raises(RulesError) as raised:
        read_list(name, typed)
    example = NOTATIONS[name].example
    assert raised.value.message == f"'{typed}' could not be read. Write it like this: {example}"
