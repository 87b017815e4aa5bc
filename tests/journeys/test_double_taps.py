"""A second tap never lands on whatever slid under the finger."""

from playwright.sync_api import expect

# Notes what a tap would land on the moment that the page has loaded.
TAP_ON_ARRIVAL = """addEventListener("DOMContentLoaded", () => {
    window.landedOn = document.elementFromPoint(%(x)s, %(y)s).id;
})"""


def middle_of(control):
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def test_a_key_repeats_and_a_redrawn_chip_does_not(phone):
    phone.start_game()
    phone.double_tap("Bid by team")
    phone.shows(".slot-value", "––")
    phone.double_tap("4")
    phone.shows(".slot-value", "44")
    phone.double_tap(phone.page.locator("[data-key=undo]"))
    phone.shows(".slot-value", "––")


def test_a_dialog_stays_open_after_a_double_tap_and_closes_on_nothing_else(phone):
    phone.start_game()
    phone.double_tap("Misdeal or other")
    expect(phone.page.locator("dialog[open]")).to_have_count(1)
    phone.double_tap("Misdeal: deal again")
    phone.is_saved()
    phone.shows(".entry h2", ["Hand 2"])
    phone.shows(".slot-value", "––––")
    phone.shows("dialog[open]", [])


def test_a_double_tap_on_undo_at_the_end_of_a_game_undoes_one_hand(phone):
    phone.start_game(**{"Play to": 100})
    phone.hand([3, 3, 3, 3], [3, 4, 3])
    phone.hand([2, 3, 4, 4], [2, 3, 4])
    phone.sees("Game over")
    phone.double_tap(phone.control("Undo", exact=False))
    phone.totals_are(61, 60)
    phone.is_saved()


def test_a_double_tap_on_undo_deletes_no_uncounted_hand(phone, new_phone):
    phone.start_game(**{"Play to": 100})
    other = phone.hand_over_to(new_phone())
    phone.tap("Bid by team")
    for _ in range(3):
        phone.hand([3, 4], [7])
    phone.tap("Hand 1: details", "Correct this hand")
    phone.keys(2, 10)
    phone.tap("Next")
    phone.keys(3)
    phone.touch(phone.element(".slot", nth=-1))
    phone.keys(10)
    phone.tap("Save correction", "Yes, change it")

    other.shows(".hands th small", ["not counted"] * 2)
    other.double_tap("Undo hand 3")
    other.sees("Undo hand 3?")
    other.tap("No, go back")
    other.shows(".hands th small", ["not counted"] * 2)


def test_a_new_page_is_covered_where_the_last_one_was_tapped(phone):
    phone.go("/new/")
    spot = middle_of(phone.control("Start the game"))
    phone.page.add_init_script(TAP_ON_ARRIVAL % spot)
    phone.page.touchscreen.tap(**spot)
    phone.sees("Hand 1")
    phone.page.wait_for_load_state()
    assert phone.page.evaluate("window.landedOn") == "tap-cover"
    phone.shows("#tap-cover", [])
