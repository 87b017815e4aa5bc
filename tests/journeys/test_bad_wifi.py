"""Bad Wi-Fi never costs a hand."""

import pytest

from tests.clients import Event
from tests.journeys.engines.phones import in_every_engine
from tests.journeys.wifi import stored_hands, table_cards
from tests.servers import eventually


@in_every_engine
def test_five_hands_offline_then_a_reload_then_the_network_returns(hall, phone):
    phone.start_game("Short game")
    game = phone.game_id
    phone.tap("Bid by team")
    phone.wifi.drop()
    for _ in range(2):
        phone.hand([3, 4], [7])
        phone.hand([4, 3], [6])
    phone.hand([3, 4], [7])

    phone.totals_are(110, -30)
    phone.sees("No connection: 5 hands not sent yet.", "0 bags")
    phone.screenshot("offline", whole=True)
    assert stored_hands(hall, game) == []

    # The page itself gets through once, and its requests still do not.
    phone.wifi.drop("/api/")
    phone.reload()
    phone.totals_are(110, -30)
    phone.hand([10, 2], [10])
    phone.sees("Game over · not sent yet", "Us beat Them 210 to −9")

    phone.wifi.restore()
    phone.is_saved()
    assert stored_hands(hall, game) == [([4, 3], [6, 7])] * 5 + [([10, 2], [10, 3])]


@in_every_engine
def test_a_reply_lost_after_the_save_records_the_hand_once_and_an_undo_sticks(hall, phone):
    phone.start_game()
    game = phone.game_id
    phone.tap("Bid by team")
    phone.bid(5, 5)
    phone.is_saved()

    phone.wifi.lose_replies("/hands/")
    phone.take(6)
    phone.sees("1 hand not sent yet")
    assert stored_hands(hall, game) == [([5, 5], [7, 6])]

    phone.press("Undo hand 1")
    phone.wifi.restore()
    phone.is_saved()
    phone.totals_are(0, 0)
    assert stored_hands(hall, game) == [([5, 5], None)]


@in_every_engine
def test_two_phones_that_differ_see_both_versions(hall, phone, new_phone):
    phone.start_game()
    game = phone.game_id
    phone.tap("Share, or hand over to another phone")
    phone.unfold("To score on another phone")
    other = new_phone()
    other.go(phone.value_of("Link to score"))
    phone.go(f"/g/{game}/")
    other.tap("Bid by team")
    other.bid(5, 5)
    phone.shows(".slot-note", ["bid 5", "bid 5"])

    other.wifi.drop()
    other.take(6)
    phone.take(8)
    phone.is_saved()
    other.wifi.restore()

    other.sees("Hand 1 was not saved", "Us bid 5, took 5", "Us bid 5, took 7")
    other.screenshot("difference")
    assert stored_hands(hall, game) == [([5, 5], [5, 8])]
    other.tap("Use this phone’s")
    phone.totals_are(52, 51)


@in_every_engine
def test_an_old_queue_arrives_after_the_table_has_moved_on(hall, phone, new_phone):
    api = hall.new_club(phone)
    event = Event(api, 4, tables=1)
    (card,) = table_cards(event)
    table = new_phone()
    table.go(card)
    first_game = table.game_id
    table.tap("Bid by team")
    table.wifi.drop("/api/")
    table.hand([5, 5], [6])

    event.beat("T1", "T4")
    table.go(card)
    table.shows(".total-name", ["T2", "T3"])
    table.sees("not sent yet")
    table.wifi.restore()

    table.sees("could not be saved")
    phone.go(f"/t/{event.id}/desk/")
    phone.sees("Entry to review: table 1", "bid 5, took 7")
    phone.screenshot("entry-to-review")
    assert stored_hands(hall, first_game) == stored_hands(hall, table.game_id) == []
    assert api.get(f"games/{first_game}/")["scores"] == [500, 300]


@in_every_engine
def test_after_a_restore_the_phone_offers_the_hands_that_the_server_lost(
    hall, phone, new_phone, tmp_path
):
    phone.start_game()
    game = phone.game_id
    phone.tap("Bid by team")
    phone.hand([5, 5], [6])
    phone.is_saved()
    elsewhere = phone.hand_over_to(new_phone())
    elsewhere.go("/")
    hall.installation.run("backup", tmp_path / "before")
    phone.hand([4, 4], [7])
    phone.hand([3, 3], [7])
    phone.is_saved()
    phone.wifi.drop("/api/")

    hall.site.stop()
    hall.installation.run("restore", tmp_path / "before", "--force")
    hall.site.start()
    # The game's version passes the one that the phone knows before the phone hears of it.
    elsewhere.go(f"/g/{game}/")
    for _ in range(3):
        elsewhere.bid(2, 2, 2, 2)
        elsewhere.is_saved()
        elsewhere.tap("Undo hand 2’s bids")
        elsewhere.is_saved()
    phone.wifi.restore()

    phone.sees("Hand 2 was not saved", "The server has gone back to an earlier copy")
    phone.sees("Hand 3 is waiting for hand 2", "Not all saved")
    phone.totals_are(52, 51)
    assert stored_hands(hall, game) == [([5, 5], [7, 6])]
    phone.tap("Use this phone’s")
    phone.is_saved()
    assert stored_hands(hall, game) == [([5, 5], [7, 6]), ([4, 4], [7, 6]), ([3, 3], [6, 7])]


@in_every_engine
def test_hands_for_a_deleted_game_can_be_discarded(hall, phone):
    api = hall.new_club(phone)
    event = Event(api, 2)
    phone.go(f"/g/{event.matches()[0]['game']}/")
    phone.wifi.drop("/api/")
    phone.bid(3, 3, 3, 3)
    api.ok("DELETE", event.path)
    phone.go("/")
    phone.wifi.restore()

    phone.sees("could not be saved")
    phone.tap("Discard")
    phone.sees("Discard hand 1 of T1 v T2?")
    phone.tap("Yes, discard")
    phone.does_not_see("could not be saved")

    phone.reload()
    phone.sees("Hand 1 of T1 v T2: discarded.")
    phone.tap("Put back")
    phone.sees("Hand 1 of T1 v T2 could not be saved.")


@pytest.mark.parametrize("engine", ["chromium"])
@pytest.mark.parametrize("suffix", ["-gzip", "-unheard-of"])
def test_a_proxy_that_marks_etags_holds_up_no_later_hand(hall, phone, suffix):
    phone.start_game()
    phone.tap("Bid by team")
    phone.wifi.etag_suffix = suffix
    phone.hand([5, 5], [6])
    phone.is_saved()
    phone.tap("Hand 1: details", "Correct this hand")
    phone.keys(4)
    phone.tap("Next", "Save correction", "Yes, change it")
    phone.hand([4, 4], [6])

    # A mark that nobody can read costs only the correction, and the pad says so.
    phone.shows("#sent", ["Saved" if suffix == "-gzip" else "Not all saved"])
    first = ([5, 4] if suffix == "-gzip" else [5, 5], [7, 6])
    eventually(lambda: stored_hands(hall, phone.game_id) == [first, ([4, 4], [6, 7])])


def test_on_a_secure_origin_the_pad_reopens_with_no_server_at_all(hall, new_phone):
    phone = new_phone(base_url=hall.site.url)
    phone.start_game()
    game = phone.game_id
    phone.page.evaluate("navigator.serviceWorker.ready.then(() => true)")
    eventually(
        lambda: phone.page.evaluate("caches.match(location.href, {ignoreVary: true}).then(Boolean)")
    )
    phone.tap("Bid by team")
    faults = phone.context.new_cdp_session(phone.page).send("Page.getInstallabilityErrors")
    # A test's browser profile counts as incognito, which is no fault of the site's.
    assert {each["errorId"] for each in faults["installabilityErrors"]} <= {"in-incognito"}

    hall.site.stop()
    try:
        phone.hand([5, 5], [6])
        phone.page.reload()
        phone.totals_are(52, 51)
        phone.sees("1 hand not sent yet")
    finally:
        hall.site.start()

    phone.is_saved()
    assert stored_hands(hall, game) == [([5, 5], [7, 6])]
