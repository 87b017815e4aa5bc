import pytest

from rules.comparing import keeps_rulings, same_hand
from rules.options import Rules
from rules.parsing import parse_hand

BY_TEAM = {"bids": [7, 4], "tricks": [9, 4]}
WITH_NIL = {"bids": [["nil", 7], 4], "tricks": [[0, 9], 4]}


def hand(given, player=None):
    reneges = [] if player is None else [{"side": 0, "player": player}]
    return parse_hand(Rules(), given | {"reneges": reneges})


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        (hand(BY_TEAM), hand({"bids": [[3, 4], 4], "tricks": [[4, 5], 4]}), True),
        (hand(BY_TEAM), hand(BY_TEAM | {"override": True}), True),
        (hand(BY_TEAM), hand(WITH_NIL), False),
        (hand(BY_TEAM, player=0), hand(BY_TEAM, player=1), True),
        (hand(WITH_NIL, player=0), hand(WITH_NIL, player=1), False),
    ],
)
def test_two_entries_are_the_same_hand_if_they_tell_of_the_same_play(one, other, same):
    assert same_hand(one, other) == same


def test_a_later_entry_may_add_a_ruling_but_not_drop_one():
    plain, ruled = hand(BY_TEAM), hand(BY_TEAM, player=0)
    assert (keeps_rulings(ruled, plain), keeps_rulings(plain, ruled)) == (True, False)
