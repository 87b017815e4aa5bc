"""Over plain HTTP with the Wi-Fi down, the pad comes back out of the browser's own cache."""

from contextlib import suppress

import pytest
from playwright.sync_api import Error as PlaywrightError
from selenium.common import WebDriverException

from tests.clients import Event, LiveApi
from tests.journeys.engines.phones import in_every_engine
from tests.journeys.wifi import stored_hands, table_cards, wait_for_the_cards_copy

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 15_0 like Mac OS X) Version/15.0 Safari/604.1"


@pytest.fixture(scope="module")
def api(hall):
    return LiveApi(hall.site.url, hall.installation.create_club()[1])


def fails_to_load(phone, visit):
    """Each driver has its own way to say that the browser shows its error page."""
    with suppress(PlaywrightError, WebDriverException):
        visit()
    phone.shows("#totals", [])


@in_every_engine
def test_a_closed_tab_a_restored_one_and_a_second_scan_all_bring_the_pad_back(hall, api, phone):
    (card,) = table_cards(Event(api, 4, tables=1))
    phone.go(card)
    game = phone.game_id
    wait_for_the_cards_copy(phone)
    phone.wifi.drop()
    phone.tap("Bid by team")
    phone.hand([5, 5], [6])
    phone.sees("1 hand not sent yet", "Do not reload this page.")
    phone.does_not_see("Check the names.")

    phone.replace_tab()
    phone.go(f"/g/{game}/")
    phone.totals_are(52, 51)

    # A browser brings back a discarded tab as it does a page in its history.
    phone.go("about:blank")
    phone.back()
    phone.totals_are(52, 51)

    phone.replace_tab()
    phone.go(card)
    phone.sees("Check the names. This is the last game that this phone had")
    phone.hand([4, 4], [6])
    phone.screenshot("second-scan", whole=True)

    phone.wifi.restore()
    phone.is_saved()
    phone.does_not_see("Check the names.")
    assert stored_hands(hall, game) == [([5, 5], [7, 6]), ([4, 4], [6, 7])]


@in_every_engine
def test_a_reload_loses_the_page_and_a_second_scan_brings_it_back(api, phone):
    (card,) = table_cards(Event(api, 4, tables=1))
    phone.go(card)
    phone.keys(3)
    wait_for_the_cards_copy(phone)
    phone.wifi.drop()

    fails_to_load(phone, phone.reload)
    phone.replace_tab()
    phone.go(card)
    phone.shows(".slot-value", "3–––")


@in_every_engine
def test_with_a_connection_a_second_scan_opens_the_tables_new_game(api, phone):
    event = Event(api, 4, tables=1)
    (card,) = table_cards(event)
    phone.go(card)
    phone.shows(".total-name", ["T1", "T4"])
    wait_for_the_cards_copy(phone)

    event.beat("T1", "T4")
    phone.go(card)
    phone.shows(".total-name", ["T2", "T3"])
    wait_for_the_cards_copy(phone)

    phone.wifi.drop()
    phone.go(card)
    phone.shows(".total-name", ["T2", "T3"])


@in_every_engine
def test_a_copy_is_replaced_when_outdated_and_ends_with_signing_out(hall, phone):
    api = hall.new_club(phone)
    game = api.post("games/", {})["id"]
    phone.go(f"/g/{game}/")
    phone.sees("to 500")
    phone.go("/")
    api.ok("PATCH", f"games/{game}/", {"rules": {"target": 350}})
    phone.go(f"/g/{game}/")
    phone.sees("to 350")
    phone.go("/")
    phone.wifi.drop()
    phone.go(f"/g/{game}/")
    phone.sees("to 350")
    phone.wifi.restore()

    phone.go("/")
    phone.tap("Sign out")
    phone.sees("Sign in to run one")
    phone.wifi.drop()
    fails_to_load(phone, lambda: phone.go(f"/g/{game}/"))


@pytest.mark.parametrize("engine", ["chromium"])
def test_the_copy_of_a_deleted_game_gives_way_to_the_servers_answer(api, phone):
    event = Event(api, 2, tables=1)
    phone.go(table_cards(event)[0])
    game = phone.game_id
    phone.go("/")
    api.ok("DELETE", event.path)
    phone.go(f"/g/{game}/")
    phone.sees("Nothing here")


def test_leaving_with_no_connection_is_asked_about(phone):
    asked = []
    phone.page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.accept()))
    phone.start_game()
    phone.keys(3)
    phone.reload()
    assert asked == []

    phone.context.route("**/api/**", lambda route: route.abort())
    phone.keys(3)
    phone.sees("No connection.")
    phone.reload()
    assert asked == ["beforeunload"]
    assert phone.evaluate("getComputedStyle(document.body).overscrollBehaviorY") == "contain"


def test_only_an_iphone_is_warned_of_its_scanner_and_only_until_it_has_read_that(api, new_phone):
    (card,) = table_cards(Event(api, 4, tables=1))
    android, iphone = new_phone(), new_phone(user_agent=IPHONE)
    for each in (android, iphone):
        each.go(card)
        each.sees("Hand 1")
    android.does_not_see("Control Centre")
    iphone.screenshot("scanner-hint", whole=True)
    iphone.tap("Got it")
    iphone.reload()
    iphone.sees("Hand 1")
    iphone.does_not_see("Control Centre")
