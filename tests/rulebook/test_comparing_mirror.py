"""The browser and the server agree on which entries are the same hand."""

import json
from itertools import product
from pathlib import Path

import pytest

from rules.comparing import keeps_rulings, same_bids, same_hand
from rules.options import parse_rules
from rules.parsing import parse_hand
from tests.rulebook.test_rules_mirror import MIRROR

pytestmark = pytest.mark.slow

TALK = {"side": 0, "reason": "Table talk", "points": -30}
PLAYS = [
    {"bids": [7, 4]},
    {"bids": [7, 4], "blind": [0]},
    {"bids": [7, 4], "tricks": [9, 4]},
    {"bids": [[3, 4], [2, 2]], "tricks": [[4, 5], [2, 2]]},
    {"bids": [[4, 3], 4], "tricks": [[4, 5], 4]},
    {"bids": [[3, 4], 4], "tricks": [8, 5]},
    {"bids": [["nil", 7], 4], "tricks": [[0, 9], 4]},
    {"bids": [["nil", 7], [1, 3]], "tricks": [[0, 9], [1, 3]]},
]
EXTRAS = [
    {},
    {"override": True},
    {"time_called": True},
    {"reneges": [{"side": 0, "player": 0}]},
    {"reneges": [{"side": 0, "player": 1}]},
    {"reneges": [{"side": 1}]},
    {"adjustments": [TALK]},
    {"adjustments": [TALK, TALK]},
    {"adjustments": [{"side": 0, "reason": "Table talk", "tricks": -3}]},
]
IN_THE_BROWSER = """async (hands) => {
  const { handsAgree, bidsAgree, keepsRulings } = await import("/index.js");
  const tests = [handsAgree, bidsAgree, keepsRulings];
  return JSON.stringify(hands.flatMap((a) => hands.map((b) => tests.map((test) => test(a, b)))));
}"""


def test_every_pair_of_hands(browser):
    given = [{"misdeal": True}, *(play | extra for play, extra in product(PLAYS, EXTRAS))]
    hands = [parse_hand(parse_rules({"blind_bid": "exact"}), hand) for hand in given]
    page = browser.new_page()
    page.route("**/", lambda route: route.fulfill(body="", content_type="text/html"))
    page.route("**/*.js", lambda route: route.fulfill(path=MIRROR / Path(route.request.url).name))
    page.goto("http://localhost/")

    assert json.loads(page.evaluate(IN_THE_BROWSER, given)) == [
        [test(*pair) for test in (same_hand, same_bids, keeps_rulings)]
        for pair in product(hands, repeat=2)
    ]
