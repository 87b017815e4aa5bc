"""A form stays on the screen until it is saved, and is saved once."""

import pytest
from playwright.sync_api import expect

from tests.clients import Event
from tests.conftest import HALL_HOST
from tests.journeys.phone import PASSWORD

SLIP = {"Slip number": "1", "First side’s total": "510", "Second side’s total": "-40"}
BONUS = {"Wins to add, or to take off": "1", "Reason, for the history": "Best hat"}


def lose_the_next_answer(phone):
    """The server gets the form, and the phone hears nothing."""

    def swallow(route):
        if route.request.method != "POST" or lost:
            return route.fallback()
        url = route.request.url.replace(HALL_HOST, "127.0.0.1")
        lost.append(route.fetch(url=url, headers=route.request.all_headers()))
        return route.abort()

    lost = []
    phone.page.route("**/*", swallow)


def still_holds(phone, typed):
    assert {label: phone.field(label).input_value() for label in typed} == typed


def type_a_slip(phone, event):
    phone.go(f"/t/{event.id}/slip/")
    phone.type(SLIP)


def type_a_bonus(phone, event):
    phone.go(f"/t/{event.id}/entries/{event.ids['T1']}/")
    phone.unfold("A bonus or a penalty")
    phone.type(BONUS)


def wins(event):
    return next(row["wins"] for row in event.standings() if row["name"] == "T1")


def test_a_slip_outlives_a_dropped_network_at_both_steps(hall, phone):
    event = Event(hall.new_club(phone), 4)
    phone.page.set_viewport_size({"width": 320, "height": 568})
    type_a_slip(phone, event)
    phone.context.set_offline(True)
    phone.tap("Check the result")
    phone.sees("Not sent.")
    phone.screenshot("slip-not-sent")
    still_holds(phone, SLIP)

    phone.context.set_offline(False)
    phone.tap("Send it again")
    phone.sees("T1 beat T4")
    phone.page.go_back()
    still_holds(phone, SLIP)
    phone.does_not_see("Not sent.")
    phone.tap("Check the result")

    phone.context.set_offline(True)
    phone.tap("Yes, save it")
    phone.sees("Not sent.", "T1 beat T4")
    phone.screenshot("confirmation-not-sent")
    phone.context.set_offline(False)
    phone.tap("Send it again")
    phone.sees("Saved: T1 beat T4")
    still_holds(phone, dict.fromkeys(SLIP, ""))


def test_a_slip_that_waited_does_not_replace_a_result_saved_meanwhile(hall, phone):
    api = hall.new_club(phone)
    event = Event(api, 4)
    type_a_slip(phone, event)
    phone.tap("Check the result")
    phone.context.set_offline(True)
    phone.tap("Yes, save it")
    event.beat("T4", "T1")

    phone.context.set_offline(False)
    phone.tap("Send it again")

    phone.sees("T4 beat T1")
    assert api.get(f"games/{event.match('T1', 'T4')['game']}/")["scores"] == [300, 500]


@pytest.mark.parametrize("reloads", [False, True])
def test_a_bonus_whose_answer_was_lost_counts_once(hall, phone, reloads):
    event = Event(hall.new_club(phone), 4, "round_robin")
    type_a_bonus(phone, event)
    lose_the_next_answer(phone)
    phone.tap("Record it")
    phone.sees("Not sent.")
    assert wins(event) == 1
    if reloads:
        phone.page.reload()

    phone.tap("Record it")

    phone.sees("The standings now include it.")
    assert wins(event) == 1


def test_a_form_changed_after_a_lost_answer_is_not_taken_for_a_new_one(hall, phone):
    event = Event(hall.new_club(phone), 4, "round_robin")
    type_a_bonus(phone, event)
    lose_the_next_answer(phone)
    phone.tap("Record it")
    phone.type({"Wins to add, or to take off": 2})

    phone.tap("Record it")

    phone.sees("Your first try did arrive")
    phone.screenshot("already-sent")
    phone.tap("Record it")
    assert wins(event) == 1
    phone.tap("Save this too")
    assert wins(event) == 3


def test_a_chosen_file_outlives_a_dropped_network_and_one_too_large_says_so(hall, phone):
    event = Event(hall.new_club(phone), 2, start=False)
    phone.go(f"/t/{event.id}/entries/add/")
    chooser, sheet = phone.page.locator("[type=file]"), {"name": "a.csv", "mimeType": "text/csv"}
    chooser.set_input_files(sheet | {"buffer": b"x" * 7 * 2**20})
    phone.tap("Check the list")
    phone.sees("A file may be at most")
    phone.tap("Close")

    chooser.set_input_files(sheet | {"buffer": b"Team\nAces\nKings\nQueens\n"})
    phone.context.set_offline(True)
    phone.tap("Check the list")
    phone.context.set_offline(False)
    phone.tap("Send it again")
    phone.sees("3 entries found")
    phone.tap("Enter them")
    phone.sees("3 entries are added.")


def test_a_new_game_whose_answer_was_lost_can_still_be_scored(phone):
    phone.go("/new/")
    lose_the_next_answer(phone)
    phone.tap("Start the game", "Send it again")
    phone.hand([3, 3, 3, 3], [3, 4, 3])
    phone.is_saved()


def test_a_server_error_keeps_the_form(hall, phone):
    type_a_slip(phone, Event(hall.new_club(phone), 4))
    failed = {"status": 500, "headers": {"Form-Outcome": "failed"}}
    phone.page.route("**/slip/", lambda route: route.fulfill(**failed), times=1)
    phone.tap("Check the result")
    phone.sees("Not saved. The server failed.")
    phone.tap("Send it again")
    phone.sees("T1 beat T4")


def test_a_form_that_the_server_never_finished_can_still_be_saved(hall, phone):
    def stuck(route):
        """As after a crash, the first key is unfinished for good."""
        keys.append(route.request.headers.get("form-key"))
        if keys[-1] != keys[0]:
            return route.fallback()
        return route.fulfill(status=409, headers={"Form-Outcome": "unfinished"})

    event, keys = Event(hall.new_club(phone), 4, "round_robin"), []
    phone.page.set_viewport_size({"width": 320, "height": 568})
    type_a_bonus(phone, event)
    phone.page.route("**/*", stuck)
    phone.tap("Record it", "Send it again")
    phone.sees("Not finished.")
    phone.screenshot("not-finished")

    phone.tap("I checked: it was not saved")

    phone.sees("The standings now include it.")
    assert wins(event) == 1


def test_a_wifi_sign_in_page_is_not_taken_for_an_answer(hall, phone):
    type_a_slip(phone, Event(hall.new_club(phone), 4))
    portal = {"content_type": "text/html", "body": "<main>Welcome to the hall</main>"}
    phone.page.route("**/slip/", lambda route: route.fulfill(**portal), times=1)
    phone.tap("Check the result")
    phone.sees("Not sent.")
    still_holds(phone, SLIP)


def test_a_stale_csrf_token_is_no_obstacle(hall, phone):
    type_a_slip(phone, Event(hall.new_club(phone), 4))
    phone.context.clear_cookies(name="csrftoken")
    phone.tap("Check the result", "Yes, save it")
    phone.sees("Saved: T1 beat T4")


@pytest.mark.parametrize("private", [False, True])
def test_a_slip_waits_while_an_ended_sign_in_is_renewed(hall, phone, private):
    type_a_slip(phone, Event(hall.new_club(phone), 4, private=private))
    phone.context.clear_cookies(name="sessionid")
    phone.tap("Check the result")
    phone.sees("Not saved. Your sign-in has ended.")
    phone.screenshot("signed-out")

    slip = phone.page
    with phone.context.expect_page() as opened:
        phone.tap("Sign in")
    phone.page = opened.value
    phone.type({"Email": f"owner{hall.clubs}@example.org", "Password": PASSWORD})
    phone.tap("Sign in")
    phone.page.close()
    phone.page = slip

    phone.tap("Send it again", "Yes, save it")
    phone.sees("Saved: T1 beat T4")


def test_taps_while_a_slow_form_is_on_its_way_send_nothing_more(hall, phone):
    api = hall.new_club(phone)
    Event(api, 2).play_out()
    phone.page.reload()
    held = []
    phone.page.route("**/copy/", lambda route: held.append(route))

    phone.double_tap("Same as last week")
    phone.sees("Sending…")
    phone.screenshot("sending")
    phone.control("Same as last week").click()
    held[0].continue_()

    phone.sees("Tick who came")
    assert (len(held), len(api.list("tournaments/"))) == (1, 2)


def test_a_double_tap_makes_one_tournament_one_link_and_one_bonus(hall, phone):
    api = hall.new_club(phone)
    club = phone.page.url
    phone.double_tap("New tournament")
    phone.double_tap(phone.control("A plain night", exact=False))
    phone.type({"Name": "Tuesday"})
    expect(phone.page.locator("[aria-busy]")).to_have_count(0)
    phone.double_tap("Next: add the entries")
    phone.sees("Paste the names")
    assert len(api.list("tournaments/")) == 1

    phone.go(f"{club}members/")
    phone.double_tap("Make a link")
    phone.sees("Send them this link")
    phone.page.reload()
    expect(phone.page.get_by_role("button", name="Withdraw")).to_have_count(1)

    event = Event(api, 4, "round_robin")
    type_a_bonus(phone, event)
    phone.double_tap("Record it")
    phone.sees("The standings now include it.")
    assert wins(event) == 1


def test_an_error_far_down_and_folded_away_is_in_view_and_focused(phone):
    phone.go("/new/")
    phone.unfold("House rules")
    phone.unfold("More rules")
    phone.unfold("Other ways to end")
    phone.type({"Time limit in minutes": 0})
    phone.unfold("House rules")

    phone.tap("Start the game")

    expect(phone.field("Time limit in minutes")).to_be_focused()
    expect(phone.page.locator(".field-error")).to_be_in_viewport(ratio=1)
    phone.screenshot("error-in-view")
    # The page that came back works like any other.
    phone.type({"Time limit in minutes": 30})
    phone.choose("Rules", "Three players")
    phone.type({"Player 3": "Cy"})
    phone.does_not_see("Time limit in minutes: Ensure")
    phone.tap("Start the game")
    phone.sees("Hand 1", "Cy")
