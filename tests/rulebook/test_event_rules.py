"""Each event's sheet states its published facts, and none of the usual rules that they overturn."""

import pytest

from rules.options import parse_rules
from scorekeeper.rulebook.event_rules import (
    CHARITY_DAY_LOSERS_RULES,
    EVENT_RULES,
    STOP_AT_EIGHT_PLAYOFF_RULES,
)
from scorekeeper.rulebook.sheet import rule_sheet
from tests import pages
from tests.clients import Event
from tests.rulebook.test_sheet import text

SAYS = {
    "bar_night": [
        "a side reaches 350 points.",
        "Board is 4",
        "if it reneges twice or is set twice.",
        "A bid of 13 scores 200 if made and −200 if set",
        "Any other bid of 10 or more scores 150 if made and −150 if set",
        "A side that reneges is set",
        "Table talk costs 3 books.",
        "You may lead a spade at any time.",
        "the first diamond deals first.",
    ],
    "charity_day": ["reaches 300 points.", "you score nothing for the bid.", "if it reneges."],
    "paid_knockout": [
        "with both jokers.",
        "Take out the 2 of clubs and the 2 of diamonds, which leaves 52 cards.",
        "if it is set twice.",
        "Nothing may be bid blind.",
        "Each renege gives 3 books to the opponents",
    ],
    "three_game_total": [
        "Take out the 2 of diamonds and the 2 of hearts",
        "The team that did not deal bids first",
        "less than 11, the hand is dealt again.",
        "scores 200 if made and −100 if set",
    ],
    "stop_at_eight": [
        "the big joker, the little joker, the 2 of spades, then the ace of spades.",
        "The first hand bids itself",
    ],
    "weekly_league": [
        "Board is 4",
        "No side may bid more than 10.",
        "Take twice your bid or more and you are also set.",
        "If both sides reach 350, the one that bid most in the last hand wins.",
    ],
    "regionals": ["reaches 350 points."],
    "national": ["reaches 350 points."],
    "flights_and_pots": ["reaches 300 points."],
    "progressive_party": ["in which the limit of 4 hands is reached.", "the game is a draw."],
}
NEVER_SAYS = {
    "bar_night": ["broken", "high card", "such as table talk", "A bid of 10"],
    "paid_knockout": ["twos are low", "without jokers", "do not gain", "out of play"],
    "three_game_total": ["twos are low", "left bids first", "out of play"],
    "stop_at_eight": ["twos are low", "top two spades"],
    "weekly_league": ["The highest score wins", "10 or more", "nothing and cost nothing"],
    "progressive_party": ["another hand", "500"],
}


@pytest.mark.parametrize("event", EVENT_RULES)
def test_an_events_sheet(event):
    sheet = text(EVENT_RULES[event])
    assert [fact for fact in SAYS[event] if fact not in sheet] == []
    assert [words for words in NEVER_SAYS.get(event, []) if words in sheet] == []


def test_a_sentence_that_is_not_true_throughout_says_where_it_holds():
    usual = EVENT_RULES["charity_day"]
    losers = {"the losers’ bracket": parse_rules(usual, CHARITY_DAY_LOSERS_RULES)}
    said = [item for section in rule_sheet(parse_rules(usual), losers) for item in section.items]
    about_blind = [item for item in said if "blind" in item.lower()]

    assert about_blind[0] == "Except in the losers’ bracket: Nothing may be bid blind."
    assert [item.split(":")[0] for item in about_blind[1:]] == ["In the losers’ bracket"] * 5


def test_a_tournaments_sheet_has_its_club_its_own_rules_and_each_stages_target(api, client):
    own = "<i>No phones</i> at the table"
    playoff = {"rules": STOP_AT_EIGHT_PLAYOFF_RULES, "final_rules": {"target": 350}}
    stages = "swiss", {"format": "single_elimination", "take": 8, **playoff}
    event = Event(
        api, 8, *stages, start=False, rules=EVENT_RULES["stop_at_eight"] | {"own_rules": [own]}
    )
    page = pages.text(client.get(f"/t/{event.id}/rules/"))

    where, ends = "stage 2 (knockout) before its final", "The game ends after the hand in which"
    assert f"Except in {where}: {ends} a side reaches 350 points." in page
    assert f"In {where}: {ends} a side reaches 500 points." in page
    assert "Test Club · How we play Spades" in page
    assert f"Our own rules {own}" in page
    assert "to 350" not in page
