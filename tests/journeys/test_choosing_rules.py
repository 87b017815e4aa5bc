"""Choosing rules on a small phone, and printing them."""

import os
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from scorekeeper.rulebook.event_rules import (
    CHARITY_DAY_LOSERS_RULES,
    EVENT_RULES,
    STOP_AT_EIGHT_PLAYOFF_RULES,
)
from tests.clients import Event
from tests.journeys.clipping import cut_text
from tests.journeys.phone import PHONE

OWN_RULES = [
    "Be in your seat within five minutes of the call, or the game goes to your opponents.",
    "Phones stay face down, apart from the one that keeps the score.",
    "A card that has touched the table is played, and only the last trick may be looked at again.",
    "Call the director before the next hand is dealt. After that the score stands.",
    "The director’s word is final.",
]
# The events whose stages add to the sheet.
STAGES = {
    "bar_night": ["open_play", {"format": "double_elimination", "take": 8, "buy_back": True}],
    "charity_day": [{"format": "double_elimination", "losers_rules": CHARITY_DAY_LOSERS_RULES}],
    "three_game_total": [{"format": "single_elimination", "aggregate": 3}],
    "flights_and_pots": ["swiss", {"format": "single_elimination", "flights": 2}],
    "stop_at_eight": [
        "swiss",
        {"format": "single_elimination", "take": 8, "rules": STOP_AT_EIGHT_PLAYOFF_RULES},
    ],
}


@pytest.fixture
def phone(new_phone):
    phone = new_phone(viewport={"width": 320, "height": 640})
    phone.go("/new/")
    phone.unfold("House rules")
    return phone


def choose_deck(phone, name):
    phone.page.locator(f"[name=deck][value='{name}']").check()


def test_a_deck_is_chosen_by_name_and_follows_the_number_of_players(phone):
    expect(phone.page.locator("[data-house-rules] .field:visible")).to_have_count(6)
    choose_deck(phone, "Joker, joker, deuce, deuce")
    phone.sees("the 2 of diamonds, the 2 of spades, then the ace", "Take out the 2 of hearts")
    phone.type({"Lowest bid for a side": 4})
    phone.sees("On the sheet: Board is 4", "2 house rules")
    assert cut_text(phone.page) == []
    phone.screenshot("rules-basics", whole=True)

    phone.choose("Rules", "Three players")
    phone.does_not_see("Take out the 2 of hearts")
    phone.page.reload()
    expect(phone.page.locator("[name=deck]:checked")).to_have_value("Joker, joker, deuce, deuce")
    phone.tap("Start the game", "Rule sheet", exact=False)
    phone.sees("A hand has 18 tricks.", "with both jokers", "Board is 4")
    phone.shows(".playing-card b", ["Big", "Little", 2, 2, "A"])
    phone.screenshot("rules-sheet")


def test_a_rule_is_found_by_a_word_and_a_list_is_typed_in_plain_words(phone):
    labels = phone.page.locator("[data-more] .field:visible > label")
    phone.type({"Find a rule": "table talk"})
    expect(labels).to_have_text(["Named penalties"])
    phone.type({"Named penalties": "Table talk costs 2 books\nSlow play"})
    phone.page.get_by_label("Find a rule").press("Enter")
    phone.tap("Start the game")
    phone.sees("'Slow play' could not be read.")
    phone.type({"Named penalties": "Table talk costs 2 books\nSlow play: 25 points"})

    phone.type({"Find a rule": "Bostons"})
    expect(labels).to_have_text(
        ["Bids with a special value", "Bonus for a Boston", "A Boston wins the game"]
    )
    phone.screenshot("rules-found")
    phone.type({"Bids with a special value": "13 wins 250, loses 130"})
    phone.sees("A bid of 13 scores 250 if made and −130 if set")
    assert cut_text(phone.page) == []
    phone.screenshot("rules-search")
    phone.type({"Find a rule": "board"})
    phone.sees("See “Lowest bid for a side” above.")
    phone.type({"Find a rule": "two sets in a row automatically"})
    phone.sees("No rule has all those words.")
    expect(labels).to_have_text(["Sets in a row that lose the game"])
    phone.type({"Find a rule": "no xyzzy"})
    phone.sees("No rule mentions that.")
    phone.type({"Find a rule": ""})
    phone.unfold("More rules")
    phone.screenshot("rules-more")

    phone.tap("Start the game")
    phone.bid(3, 3, 3, 3)
    phone.tap("Renege or ruling")
    phone.sees("Table talk (−2 tricks)", "Slow play (−25)")


def test_the_whole_form_is_accessible_in_the_dark_and_with_large_text(phone):
    choose_deck(phone, "Joker, joker, deuce")
    phone.sees("On the sheet")
    phone.page.evaluate("document.querySelectorAll('details').forEach((each) => each.open = true)")
    phone.page.emulate_media(color_scheme="dark")
    found = Axe().run(phone.page, options={"resultTypes": ["violations"]}).response["violations"]
    assert [(each["id"], each["nodes"][0]["html"]) for each in found] == []
    phone.screenshot("rules-dark")

    phone.page.set_viewport_size(PHONE["viewport"])
    phone.page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert cut_text(phone.page) == []


def test_each_events_sheet_prints_on_one_page(new_phone, hall):
    phone = new_phone()
    club = "The Greater Eastside Community Spades and Bid Whist Association"
    api = hall.new_club(phone, club)
    club_url, sheets, pages = api.get("club/")["url"], {}, {}
    for event, rules in EVENT_RULES.items():
        saved = api.post("rule-sets/", {"name": event, "rules": rules | {"own_rules": OWN_RULES}})
        sheets[event] = f"{club_url}rules/{saved['id']}/sheet/"
    for event, stages in STAGES.items():
        rules = EVENT_RULES[event] | {"own_rules": OWN_RULES}
        sheets[event] = f"/t/{Event(api, 8, *stages, start=False, rules=rules).id}/rules/"

    for event, url in sheets.items():
        phone.go(url)
        phone.sees(club, OWN_RULES[-1])
        for paper in ("Letter", "A4"):
            document = phone.page.pdf(format=paper)
            pages[event, paper] = document.count(b"/Type /Page\n")
            if folder := os.environ.get("SCREENSHOTS"):
                (Path(folder) / f"{event}-{paper}.pdf").write_bytes(document)

    assert pages == dict.fromkeys(pages, 1)
