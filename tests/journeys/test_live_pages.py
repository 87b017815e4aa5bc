"""A live page says why it has stopped, and keeps a reader's place while it runs."""

import pytest
from playwright.sync_api import expect

from tests.clients import Event

GONE = "This event has been made private, or deleted."


@pytest.mark.parametrize("view", ["", "tv/", "me/"])
def test_an_event_made_private_says_so_until_it_is_public_again(hall, phone, new_phone, view):
    event = Event(hall.new_club(phone), 4)
    watcher = new_phone(**{"viewport": {"width": 1280, "height": 720}} if view == "tv/" else {})
    watcher.go(f"/t/{event.id}/{view}")
    if view == "me/":
        watcher.tap("T1")

    event.do("", {"private": True}, "PATCH")
    watcher.sees(GONE)
    watcher.screenshot(f"private-{view[:-1]}")

    event.do("", {"private": False}, "PATCH")
    watcher.does_not_see(GONE)


def test_an_organizers_screen_carries_on_when_the_event_is_made_private(hall, phone):
    event = Event(hall.new_club(phone), 2)
    phone.go(f"/t/{event.id}/")
    event.do("", {"private": True}, "PATCH")
    event.beat("T1", "T2", (512, 300))
    phone.sees("512")
    phone.does_not_see(GONE)


def test_the_desk_says_that_its_sign_in_has_ended(hall, phone):
    event = Event(hall.new_club(phone), 2)
    phone.go(f"/t/{event.id}/desk/")
    phone.context.clear_cookies(name="sessionid")
    phone.sees("Your sign-in has ended.")
    phone.screenshot("desk-signed-out")


def test_the_desk_says_that_its_event_is_deleted(hall, phone):
    event = Event(hall.new_club(phone), 2, start=True)
    phone.go(f"/t/{event.id}/desk/")
    hall.installation.run("shell", "-c", f"Tournament.objects.filter(pk={event.id!r}).delete()")
    phone.sees("This event has been deleted")


def test_an_open_fold_stays_open_and_focused_when_its_fragment_changes(hall, phone):
    event = Event(hall.new_club(phone), 2)
    shown = ["Before"]

    def fragment(route):
        folds = (f'<details data-key="{key}"><summary>{key}</summary>…</details>' for key in "ab")
        route.fulfill(body=f"<p>{shown[0]}</p>{''.join(folds)}", headers={"Fragment": "1"})

    phone.page.route("**/live/now/", fragment)
    phone.go(f"/t/{event.id}/")
    phone.page.locator("[data-key=b] summary").click()

    shown[0] = "After"
    phone.sees("After")

    phone.shows("details[open] summary", ["b"])
    expect(phone.page.locator("[data-key=b] summary")).to_be_focused()
