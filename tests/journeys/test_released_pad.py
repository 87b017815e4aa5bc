"""What the first release's pad left in a phone's storage still opens, and is still sent.

`released_pad.json` is that pad's localStorage. Its hand 1 was refused because another phone had bid
first, and its hand 2 was refused behind it. With no connection, it then scored the other phone's
hand 1, and two bids were tapped for the next.
"""

import json
from pathlib import Path

import pytest

from tests.journeys.wifi import cut_off_from_the_api, stored_hands

RELEASED = Path(__file__).with_name("released_pad.json").read_text(encoding="utf-8")
STORE = """(kept) => {
    localStorage.clear();
    for (const [name, value] of Object.entries(kept)) {
        if (value.touched) value.touched = Date.now();
        localStorage.setItem(name, JSON.stringify(value));
    }
}"""


@pytest.fixture
def game(phone):
    """A game as the server then had it."""
    phone.start_game()
    game = phone.game_id
    phone.tap("Bid by team")
    phone.bid(6, 2)
    phone.is_saved()
    phone.go("/healthz")
    return game


def released(game):
    return json.loads(RELEASED.replace("GAME", game))


def test_the_queue_and_the_blocked_hand_are_sent_and_the_difference_is_shown(hall, phone, game):
    phone.page.evaluate(STORE, released(game))
    phone.go(f"/g/{game}/")
    phone.sees("Hand 1 was not saved", "Us bid 5, took 7", "Not all saved")
    phone.tap("Use this phone’s")
    phone.is_saved()
    assert stored_hands(hall, game) == [([5, 5], [7, 6]), ([4, 4], [6, 7])]


def test_they_are_sent_from_any_page(hall, phone, game):
    phone.page.evaluate(STORE, released(game))
    phone.go("/")
    phone.sees("Hand 1 of Us v Them could not be saved.")
    assert stored_hands(hall, game) == [([2, 6], [5, 8]), ([4, 4], [6, 7])]


def test_the_draft_opens_with_its_bids_and_undo_spares_the_hand_before(hall, phone, game):
    kept = released(game)
    kept[f"scorekeeper:game:{game}"]["refused"] = []
    phone.page.evaluate(STORE, kept)
    cut_off_from_the_api(phone)
    phone.go(f"/g/{game}/")
    phone.shows(".slot-value", [3, 7])
    phone.tap("Undo the bids", "Redo the bids", "Play the hand")
    phone.context.unroute_all()
    phone.is_saved()
    assert stored_hands(hall, game) == [([2, 6], [5, 8]), ([3, 7], None)]
