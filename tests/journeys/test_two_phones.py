"""Two phones on one sheet: differences, disputes, rematches, and questions that go stale."""

import pytest
from playwright.sync_api import expect

from tests.clients import Event
from tests.journeys.wifi import cut_off_from_the_api, stored_hands


@pytest.fixture
def other(phone, new_phone):
    phone.start_game()
    other = phone.hand_over_to(new_phone())
    phone.tap("Bid by team")
    other.tap("Bid by team")
    return other


def test_hands_behind_a_difference_wait_and_are_sent_once_it_is_settled(hall, phone, other):
    cut_off_from_the_api(phone)
    for bids in ([5, 5], [4, 4], [3, 3]):
        phone.hand(bids, [6])
    other.bid(6, 2)
    other.is_saved()
    phone.sees("A download leaves out what is only on this phone: hands 1, 2 and 3.")
    phone.context.unroute_all()

    phone.sees("Hand 1 was not saved", "Hands 2 and 3 are waiting for hand 1", "Not all saved")
    phone.screenshot("waiting", whole=True)
    phone.double_tap("Keep the sheet’s")
    phone.does_not_see("Hand 1 was not saved")
    phone.sees("Hands 2 and 3 are waiting", "Discarded hands (1)", "Not all saved")
    phone.tap("Undo discarding hand 1")
    phone.sees("Hand 1 was not saved")
    phone.tap("Keep the sheet’s")

    other.take(8)
    phone.is_saved()
    phone.does_not_see("A download leaves out")
    later = [([4, 4], [6, 7]), ([3, 3], [7, 6])]
    assert stored_hands(hall, phone.game_id) == [([2, 6], [5, 8]), *later]


def test_a_renege_and_a_ruling_do_not_read_alike(phone, other):
    phone.bid(5, 5)
    other.shows(".slot-note", ["bid 5", "bid 5"])
    cut_off_from_the_api(phone)
    phone.tap("Renege or ruling", "Renege")
    phone.take(6)
    other.tap("Renege or ruling", "Table talk (−30)")
    other.take(6)
    other.is_saved()
    phone.context.unroute_all()

    phone.shows(
        ".unsaved .columns > div",
        [
            "On the sheetUs bid 5, took 7, Table talk −30: +22Them bid 5, took 6: +51",
            "On this phoneUs bid 5, took 7, renege: −50Them bid 5, took 6: +51",
        ],
    )


def test_the_same_hand_by_team_and_by_player_is_no_difference(hall, phone, other):
    cut_off_from_the_api(phone)
    phone.hand([5, 6], [6])
    phone.hand([4, 4], [6])
    phone.tap("Hand 1: details", "Correct this hand")
    phone.keys(4)
    phone.tap("Next", "Save correction", "Yes, change it")
    other.tap("Bid by player")
    other.hand([2, 3, 3, 3], [3, 4, 3])
    other.is_saved()
    phone.context.unroute_all()

    phone.is_saved()
    assert stored_hands(hall, phone.game_id) == [([6, 4], [7, 6]), ([4, 4], [6, 7])]


def test_a_card_offers_only_what_the_server_would_take(hall, phone, other):
    phone.hand([5, 5], [6])
    other.totals_are(52, 51)
    cut_off_from_the_api(phone)
    phone.tap("Undo hand 1")
    other.hand([4, 4], [6])
    other.is_saved()
    phone.context.unroute_all()
    phone.sees("Hand 1 was not undone")
    phone.shows(".unsaved button", ["Keep the sheet’s"])
    phone.tap("Keep the sheet’s")

    phone.hand([2, 2], [6])
    other.sees("Hand 4")
    cut_off_from_the_api(phone)
    phone.tap("Undo hand 3", "Undo 6 tricks")
    phone.take(5)
    other.hand([3, 3], [6])
    other.is_saved()
    phone.context.unroute_all()
    phone.sees("Hand 3 was not saved")
    phone.shows(".unsaved h2", ["Hand 3 was not saved"])
    phone.tap("Use this phone’s")
    phone.is_saved()
    hands = [([5, 5], [7, 6]), ([4, 4], [6, 7]), ([2, 2], [8, 5]), ([3, 3], [6, 7])]
    assert stored_hands(hall, phone.game_id) == hands


def test_a_question_that_another_phone_has_overtaken_does_nothing(hall, phone, other):
    phone.hand([5, 5], [6])
    phone.tap("Hand 1: details", "Correct this hand")
    phone.keys(4)
    phone.tap("Next", "Save correction")
    phone.sees("The totals become Us 52, Them 42.")
    other.totals_are(52, 51)
    other.hand([4, 4], [6])
    phone.totals_are(94, 94)
    phone.tap("Yes, change it")
    phone.sees("The game changed while you were being asked, so nothing was done.")
    phone.tap("Save correction")
    phone.sees("The totals become Us 94, Them 85.")
    phone.tap("No, go back", "Cancel", "Misdeal or other")

    other.hand([3, 3], [6])
    phone.sees("Hand 4")
    phone.tap("Misdeal: deal again")
    phone.sees("nothing was done")
    hands = [([5, 5], [7, 6]), ([4, 4], [6, 7]), ([3, 3], [7, 6])]
    assert stored_hands(hall, phone.game_id) == hands


def test_everybody_is_led_to_the_one_rematch(phone, new_phone):
    phone.start_game(**{"Play to": 50})
    first = phone.game_id
    other, watcher = phone.hand_over_to(new_phone()), new_phone()
    watcher.go(f"/g/{first}/")
    phone.hand([3, 3, 3, 3], [3, 4, 3])
    phone.tap("Rematch")
    phone.totals_are(0, 0)
    assert phone.game_id != first

    other.tap("Go to the rematch")
    expect(other.page).to_have_url(phone.page.url)
    expect(watcher.page).to_have_url(phone.page.url)
    other.hand([2, 2, 2, 2], [3, 4, 3])
    watcher.totals_are(42, 43)
    watcher.go(f"/g/{first}/")
    watcher.sees("Us beat Them 61 to 60", "Watch the rematch")


def test_a_dispute_shows_on_every_phone_until_the_desk_has_corrected_it(hall, phone, new_phone):
    api = hall.new_club(phone)
    event = Event(api, 2, tables=1, rules={"target": 50}, results_by="confirmed")
    (card,) = phone.table_links(event.id)
    table, opponent = new_phone(), new_phone()
    table.go(card)
    opponent.go(card)
    table.hand([3, 3, 3, 3], [3, 4, 3])
    table.tap("Yes, that is the result")
    opponent.tap("Dispute it")

    table.sees("This result is disputed, so the desk decides.")
    table.does_not_see("we agree")
    table.screenshot("disputed")
    opponent.page.reload()
    opponent.sees("This result is disputed")

    phone.go(f"/g/{table.game_id}/")
    phone.screenshot("finished-from-the-desk")
    phone.tap("Correct the result")
    phone.screenshot("what-was-wrong")
    phone.tap("Correct hand 1 61 to 60")
    phone.keys(3, 4)
    phone.tap("Next", "Save correction", "Yes, change it")
    table.sees("T1 beat T2 70 to 60")
    table.does_not_see("disputed")


def test_a_game_ended_by_totals_has_a_correct_button(hall, phone):
    event = Event(hall.new_club(phone), 2)
    event.beat("T1", "T2")
    phone.go(f"/g/{event.match('T1', 'T2')['game']}/")
    phone.tap("Correct the result")
    phone.sees("On record: T1 beat T2")


def test_taking_back_a_result_says_what_followed_and_only_as_previewed(hall, phone):
    event = Event(hall.new_club(phone), 4)
    event.beat("T1", "T4")
    phone.go(f"/g/{event.match('T1', 'T4')['game']}/")
    phone.tap("Take back this result")
    phone.sees("Take back this result?")
    event.beat("T2", "T3")
    phone.tap("Yes, change it")
    phone.sees("nothing was done")
    assert event.pairings() == ["T1 v T2"]

    phone.tap("Take back this result")
    phone.sees("Take back this result?")
    previewed = phone.page.locator("dialog .effects li").all_inner_texts()
    phone.tap("Yes, change it")
    phone.sees("What followed", "See it on the desk")
    phone.shows("#notices .effects li", previewed)
    phone.screenshot("what-followed")
