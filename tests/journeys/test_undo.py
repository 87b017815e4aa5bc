"""Undo takes back the last thing done, says what that is, and has a redo. Nothing typed is lost."""

from playwright.sync_api import expect

from tests.journeys.wifi import stored_hands


def test_four_undos_after_two_bids_cost_no_hand_and_can_be_redone(hall, phone):
    phone.start_game()
    phone.tap("Bid by team")
    for bids in ([5, 5], [4, 4], [3, 3]):
        phone.hand(bids, [6])
    played = [([5, 5], [7, 6]), ([4, 4], [6, 7]), ([3, 3], [7, 6])]
    phone.keys(2, 7)

    phone.tap("Undo bid of 7", "Undo bid of 2", "Undo hand 3")
    phone.shows(".slot-value", [6, 7])
    phone.tap("Undo 6 tricks")
    phone.is_saved()
    phone.screenshot("undone", whole=True)
    assert stored_hands(hall, phone.game_id) == [*played[:2], ([3, 3], None)]

    phone.page.reload()
    phone.tap("Redo 6 tricks", "Redo hand 3", "Redo bid of 2", "Redo bid of 7")
    phone.shows(".slot-value", [2, 7])
    phone.is_saved()
    assert stored_hands(hall, phone.game_id) == played
    expect(phone.page.locator("#discarded")).to_be_hidden()


def test_undo_takes_back_a_nil_a_renege_a_ruling_a_misdeal_and_the_bids(hall, phone):
    phone.start_game()
    phone.tap("Bid by team")
    phone.hand([5, 5], [6])
    phone.keys(4, "Nil…")
    phone.tap("Undo “Nil…”")
    phone.shows(".slot-value", "4–")
    phone.bid(6)

    phone.tap("Renege or ruling", "Renege", "Renege or ruling", "Table talk (−30)")
    phone.tap("Misdeal or other", "Misdeal: deal again", "Undo the misdeal", "Undo the ruling")
    phone.shows(".chip.ruling", ["Us: renege ✕"])
    phone.tap("Undo the renege")
    phone.shows(".chip.ruling", [])
    phone.is_saved()
    assert stored_hands(hall, phone.game_id) == [([5, 5], [7, 6]), ([4, 6], None)]

    phone.tap("Undo hand 2’s bids")
    phone.shows(".slot-value", [4, 6])
    phone.is_saved()
    assert stored_hands(hall, phone.game_id) == [([5, 5], [7, 6])]


def test_undo_follows_what_another_phone_did_last(hall, phone, new_phone):
    phone.start_game()
    other = phone.hand_over_to(new_phone())
    phone.tap("Bid by team")
    phone.bid(5, 5)
    other.tap("Renege or ruling", "Renege")

    phone.tap("Undo the renege")
    other.shows(".chip.ruling", [])
    other.take(6)
    phone.tap("Undo hand 1")
    other.totals_are(0, 0)
    phone.tap("Redo hand 1")
    other.totals_are(52, 51)


def test_a_hand_that_was_undone_and_played_over_can_be_put_back(hall, phone):
    phone.start_game()
    phone.tap("Bid by team")
    phone.hand([5, 5], [6])
    phone.tap("Undo hand 1", "Undo 6 tricks")
    phone.take(8)
    phone.totals_are(50, 53)

    phone.unfold("Discarded hands (1)")
    phone.shows(".kept-hand", ["Hand 1: undoneUs bid 5, took 7Them bid 5, took 6Put back"])
    phone.tap("Put back hand 1", "Use this phone’s")
    phone.totals_are(52, 51)
    phone.is_saved()
    phone.shows(".kept-hand", ["Hand 1: replacedUs bid 5, took 5Them bid 5, took 8Put back"])


def test_bids_outlast_a_correction_whether_it_is_cancelled_saved_or_undone(phone):
    phone.start_game()
    phone.hand([3, 3, 3, 3], [3, 4, 3])
    phone.keys(4, 2)
    phone.tap("Hand 1: details", "Correct this hand")
    phone.keys(9)
    phone.screenshot("correcting")
    phone.page.reload()
    phone.tap("Cancel")
    phone.shows(".slot-value", "42––")

    phone.tap("Hand 1: details", "Correct this hand")
    phone.keys(2)
    phone.tap("Next", "Save correction", "Yes, change it")
    phone.totals_are(61, 51)
    phone.shows(".slot-value", "42––")
    phone.tap("Undo the correction of hand 1")
    phone.totals_are(61, 60)
    phone.tap("Undo bid of 2")
    phone.shows(".slot-value", "4–––")


def test_bids_outlast_a_switch_between_players_and_teams(phone):
    phone.start_game()
    phone.keys(4, 2, 3)
    phone.tap("Bid by team")
    phone.shows(".slot", ["Them7", "Us–one bid 2"])
    phone.tap("Bid by player")
    phone.shows(".slot-value", "423–")
    phone.keys("Nil")
    phone.tap("Bid by team")
    phone.shows(".slot-value", [7, 2, "Nil"])


def test_bids_outlast_another_phones_undo_and_redo(phone, new_phone):
    phone.start_game()
    other = phone.hand_over_to(new_phone())
    other.hand([3, 3, 3, 3], [3, 4, 3])
    phone.totals_are(61, 60)
    phone.keys(4, 2)
    other.tap("Undo hand 1")
    phone.totals_are(0, 0)
    other.tap("Redo hand 1")
    phone.shows(".slot-value", "42––")


def test_a_final_score_that_is_taken_back_can_be_redone(phone):
    phone.start_game()
    phone.tap("Enter a final score, or concede")
    phone.final_score(512, -140)
    phone.tap("Yes, save it", "Take back this result", "Yes, change it")
    phone.totals_are(0, 0)
    phone.tap("Redo the result")
    phone.totals_are(512, -140)
