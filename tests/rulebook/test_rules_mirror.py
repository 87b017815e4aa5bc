"""The browser's copy of the engine gives the engine's answers, word for word."""

import json
from pathlib import Path
from random import Random
from typing import get_args

import pytest

import scorekeeper
from rules.bidding import broken_restrictions, may_bid_blind
from rules.game import blank_sheet, replay
from rules.options import parse_rules
from rules.parsing import HAND_FIELDS, parse_hand
from rules.seating import turn
from rules.sheet import EndedBy, LineKind
from tests.rules.cases import SCORING
from tests.rules.random_games import level_game, random_game
from tests.upgrades.release import RELEASES, Release

pytestmark = pytest.mark.slow

MIRROR = Path(scorekeeper.__file__).parent / "static" / "rulebook" / "rules"
FIRST_DEALER = 1

# One string each way, because Playwright passes large objects slowly.
IN_THE_BROWSER = """async ([games, firstDealer]) => {
  const mirror = await import("/index.js");
  const answers = JSON.parse(games).map(({ rules, start, hands }) => {
    const { tallies, ...sheet } = mirror.replay(rules, start, hands);
    return {
      ...sheet,
      tallies: tallies.map((t) => [t.score, t.bags, t.sets, t.setsInARow, t.allBags, t.reneges]),
      layout: mirror.layout(rules),
      mayBidBlind: sheet.scores.map((_, side) => mirror.mayBidBlind(sheet, side)),
      broken: hands.slice(-1).map((hand) => mirror.brokenRestrictions(sheet, hand)),
      turns: [1, hands.length + 1].map((number) => mirror.turn(sheet, number, firstDealer)),
    };
  });
  return JSON.stringify(answers, (_, value) => (Object.is(value, -0) ? "-0" : value));
}"""


@pytest.fixture(scope="module")
def in_the_browser(browser):
    page = browser.new_page()
    page.route("**/", lambda route: route.fulfill(body="", content_type="text/html"))
    page.route("**/*.js", lambda route: route.fulfill(path=MIRROR / Path(route.request.url).name))
    page.goto("http://localhost/")
    yield lambda games: json.loads(page.evaluate(IN_THE_BROWSER, [json.dumps(games), FIRST_DEALER]))
    page.close()


def in_python(game):
    blank = blank_sheet(game["rules"], game["start"])
    rules = blank.rules
    hands = [parse_hand(rules, hand) for hand in game["hands"]]
    sheet = replay(blank, hands)
    return sheet.as_json() | {
        "rules": game["rules"],
        "handsPlayed": sheet.hands_played,
        "timeCalled": sheet.time_called,
        "tallies": [
            [t.score, t.bags, t.sets, t.sets_in_a_row, t.all_bags, t.reneges] for t in sheet.tallies
        ],
        "layout": {"sides": rules.sides, "partners": rules.partners},
        "mayBidBlind": [may_bid_blind(sheet, side) for side in range(rules.sides)],
        "broken": [list(broken_restrictions(sheet, hand)) for hand in hands[-1:]],
        "turns": [as_json(turn(sheet, number, FIRST_DEALER)) for number in (1, len(hands) + 1)],
    }


def as_json(order):
    return {
        "dealer": order.dealer._asdict(),
        "bidders": [seat._asdict() for seat in order.bidders],
        "leader": order.leader and order.leader._asdict(),
    }


def test_the_scoring_cases(in_the_browser):
    games = [
        {
            "rules": blank_sheet(case["rules"]).rules.as_json(),
            "start": case.get("start", {}),
            "hands": case["hands"],
        }
        for case in SCORING
        if case["expect"] != "refused"
    ]
    for game, answer in zip(games, in_the_browser(games), strict=True):
        assert answer == in_python(game)


def test_rules_that_a_phone_kept_from_the_first_release_score_as_before(in_the_browser):
    answers = Release(RELEASES / "0.1.0").recorded()["answers"].values()
    games = [each for each in answers if isinstance(each, dict) and each.get("hands")]
    assert games
    for game, answer in zip(games, in_the_browser([as_kept(game) for game in games]), strict=True):
        assert "level_game" not in game["rules"]
        assert answer["hands"] == game["hands"]
        assert answer["rules"] == parse_rules(game["rules"]).as_json()


def as_kept(game):
    hands = [{name: row[name] for name in HAND_FIELDS if name in row} for row in game["hands"]]
    return {"rules": game["rules"], "start": game["start"], "hands": hands}


def test_generated_games_under_random_rules(in_the_browser):
    games = [random_game(Random(seed)) for seed in range(2000)]
    games += [level_game(Random(seed)) for seed in range(2000, 2300)]
    answers = in_the_browser(games)
    for seed, (game, answer) in enumerate(zip(games, answers, strict=True)):
        assert answer == in_python(game), f"seed {seed}"

    # Agreement means little unless the games reach every kind of ending, line and warning.
    rows = [row for answer in answers for row in answer["hands"]]
    endings = {answer["ended_by"] for answer in answers}
    kinds = {line["kind"] for row in rows for side in row["lines"] for line in side}
    codes = {note["code"] for answer in answers for note in answer["warnings"]}
    assert endings == {None, *get_args(EndedBy)} - {"totals", "forfeit"}
    assert any(answer["drawn"] for answer in answers)
    assert kinds == set(get_args(LineKind))
    assert codes == {"overbid", "restriction", "not_counted"}
