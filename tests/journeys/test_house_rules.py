"""The pad follows the rules in force."""

import pytest
from playwright.sync_api import expect

from scorekeeper.rulebook.event_rules import EVENT_RULES
from tests.clients import LiveApi


def usable_keys(phone):
    return phone.page.locator(".key:enabled").all_inner_texts()


def test_a_game_under_the_tournament_preset(phone):
    phone.start_game("Tournament rules")
    phone.shows(".slot-name", ["Them", "Us"])
    assert usable_keys(phone) == [str(bid) for bid in range(4, 14)]
    phone.screenshot("tournament-pad")

    phone.hand([4, 10], [3])
    phone.totals_are(200, -40)
    phone.shows(".total .badge", ["Next set loses"])
    phone.bid(4, 8)
    phone.tap("Renege or ruling")
    phone.page.get_by_role("group", name="Them").get_by_text("False accusation").click()
    phone.take(4)

    phone.sees("Us beat Them 240 to −120", "Too many sets lose the game.")
    phone.sees("Ruling: False accusation (3 tricks off)")
    phone.is_saved()


def test_the_pad_counts_down_a_hand_limit_and_says_why_a_tie_goes_on(phone):
    phone.start_game()
    phone.does_not_see("to go")
    phone.go("/new/")
    phone.page.evaluate(
        "document.querySelectorAll('details').forEach((each) => (each.open = true))"
    )
    phone.page.locator("[name$=max_hands]").fill("2")
    phone.tap("Start the game", "Bid by team")
    phone.sees("2 hands to go.")
    phone.hand([6, 6], [7])
    phone.sees("Last hand.")
    phone.hand([6, 6], [7])
    phone.totals_are(121, 121)
    phone.sees("A tie plays one more.")


def test_three_players(phone):
    phone.go("/new/")
    phone.choose("Rules", "Three players")
    phone.type({"Player 1": "Ann", "Player 2": "Bo", "Player 3": "Cy"})
    phone.tap("Start the game")
    phone.shows(".slot-name", ["Bo", "Cy", "Ann"])

    phone.keys(7, "Nil", 8)
    phone.sees("15 bid, 2 spare")
    phone.screenshot("three-players")
    phone.press("Play the hand")
    phone.take(9, 0)
    phone.totals_are(80, 72, 100)
    phone.sees("Bo deals. Cy bids first.")
    phone.is_saved()


def test_a_team_that_bids_as_one_can_still_bid_nil(phone):
    phone.start_game()
    phone.tap("Bid by team")
    phone.keys(7, "Nil…", "Nil", 4)
    phone.shows(".slot-name", ["Them", "Us 2", "Us 1"])
    phone.press("Play the hand")
    phone.take(8, 0)
    phone.totals_are(141, 71)


def test_suicide_offers_only_what_can_still_be_legal(phone):
    phone.start_game("Suicide")
    assert usable_keys(phone) == ["Nil", *map(str, range(4, 14))]
    phone.keys(5, "Nil")
    assert usable_keys(phone) == ["Nil"]


def test_the_example_follows_the_settings_and_the_pad_follows_the_table(phone):
    phone.go("/new/")
    example = phone.page.locator(".examples li", has_text="Bid 5, take 3")
    expect(example).to_contain_text("−50")
    phone.unfold("House rules")
    phone.unfold("More rules")
    phone.unfold("Sets and bags")
    phone.choose("A missed bid", "Loses 10 for each trick short")
    expect(example).to_contain_text("−20")
    phone.screenshot("house-rules")

    phone.unfold("The table")
    phone.choose("Tricks or books", "Books")
    phone.choose("Deal and play go", "Counterclockwise")
    phone.choose("The first lead", "Whoever holds the 2 of clubs")
    phone.tap("Start the game")
    phone.sees("We deal counterclockwise. They bid first.")
    phone.bid(3, 3, 3, 3)
    phone.sees("The 2 of clubs leads.")
    phone.keys(9, 9)
    phone.sees("The books add up to 18, but a hand has 13.")


def test_a_ruling_of_any_size_shows_on_the_sheet(phone):
    phone.start_game()
    phone.bid(3, 3, 3, 3)
    phone.tap("Renege or ruling", "Something else…")
    phone.type({"How many": 25, "Reason": "<b>late</b>"})
    phone.tap("Add the ruling")
    phone.take(3, 3, 3)

    phone.totals_are(36, 60)
    phone.sees("Ruling: <b>late</b>")
    phone.is_saved()


def test_changing_the_rules_mid_game_shows_the_rescored_sheet_first(phone, new_phone):
    phone.start_game()
    phone.hand(["Nil", 3, 5, 3], [0, 4, 5])
    phone.is_saved()
    watcher = new_phone()
    watcher.go(phone.page.url)

    phone.tap("Change the rules")
    phone.type({"Nil is worth": 50})
    phone.tap("See the new sheet")
    phone.sees("150 becomes")
    phone.screenshot("rescored")
    watcher.page.reload()
    watcher.totals_are(62, 150)

    phone.tap("Use these rules")
    phone.totals_are(62, 100)
    phone.tap("Rule sheet", exact=False)
    phone.sees("Standard rules · to 500 · 1 house rule")
    phone.screenshot("rule-sheet", whole=True)


def test_when_time_runs_out_the_hand_is_finished(phone):
    phone.go("/new/")
    phone.unfold("House rules")
    phone.unfold("More rules")
    phone.unfold("Other ways to end")
    phone.type({"Time limit in minutes": 30})
    phone.tap("Start the game", "Bid by team")
    phone.sees("29:5")

    # The pad trusts the server's clock over its own, so the server must seem to have moved on.
    def half_an_hour_on(route):
        answer = route.fetch(url=route.request.url.replace("hall.test", "127.0.0.1"))
        route.fulfill(response=answer, headers={**answer.headers, "date": "1 Jan 2099 00:00 GMT"})

    phone.page.route("**/api/v1/games/*/", half_an_hour_on)
    phone.sees("Time: finish this hand")
    phone.page.unroute_all(behavior="wait")
    phone.hand([7, 7], [6])
    phone.tap("Yes, that is the result")
    phone.sees("Us beat Them 70 to −70", "Time was called.")


def start_under(phone, hall, rules):
    """Opens the pad of a new game whose rules are given as the API takes them."""
    game = LiveApi(hall.site.url, None).post("games/", {"rules": rules})
    phone.go(f"/g/{game['id']}/take/#{game['key']}")
    phone.sees("Hand 1")


def test_the_pad_offers_a_bar_nights_bids_and_penalties(phone, hall):
    start_under(phone, hall, EVENT_RULES["bar_night"] | {"forbidden_bids": [9], "max_sets": None})
    phone.sees("The first diamond deals.")
    assert usable_keys(phone) == [str(bid) for bid in range(4, 14) if bid != 9]
    phone.keys(4, 13)
    phone.sees("A bid of 13 wins 200 or loses 200.")
    phone.screenshot("special-bid")
    phone.press("Play the hand")
    phone.sees("Spades may lead at any time.")
    phone.take(0)
    phone.totals_are(200, -40)

    phone.bid(4, 6)
    phone.tap("Renege or ruling")
    us = phone.page.get_by_role("group", name="Us")
    expect(us.get_by_role("button")).to_have_text(
        ["Renege", "Table talk (−3 books)", "Something else…"]
    )
    phone.screenshot("named-penalties")
    us.get_by_text("Table talk").click()
    phone.tap("Renege or ruling")
    phone.page.get_by_role("group", name="Them").get_by_text("Renege").click()
    phone.take(6)
    phone.totals_are(160, -100)
    phone.sees("Ruling: Table talk (3 books off)", "Next renege loses")
    phone.is_saved()


def test_a_draw_ends_the_game_and_can_be_undone(phone, hall):
    start_under(phone, hall, {"preset": "tournament", "max_hands": 1, "level_game": "draw"})
    phone.hand([6, 6], [7])
    phone.sees("Us and Them drew at 60", "That was the last hand.")
    phone.does_not_see("Winner")
    phone.is_saved()
    phone.screenshot("draw")
    phone.page.reload()
    phone.sees("Us and Them drew at 60")
    phone.tap("Undo", exact=False)
    phone.sees("Score the hand")


@pytest.mark.parametrize(
    ("rules", "bids", "says"),
    [
        ({"level_game": "fewer_bags"}, [6, 6], "On level scores, fewer bags wins."),
        (
            {"both_past_target": "higher_bid", "bag_points": 20},
            [5, 6],
            "Past 50 together, the higher bid wins.",
        ),
    ],
)
def test_the_pad_says_why_a_side_won_without_more_points(phone, hall, rules, bids, says):
    start_under(phone, hall, {"preset": "tournament", "target": 50, **rules})
    phone.hand(bids, [7])
    phone.sees("Us beat Them 60 to", says)
