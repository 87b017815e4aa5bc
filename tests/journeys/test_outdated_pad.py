"""A pad that finds itself outdated reloads, but not at the cost of a tap."""

import re

from playwright.sync_api import expect

CHECK = re.compile(r"\?check$")


def test_it_does_not_cancel_a_slow_visit_to_another_page(new_phone):
    phone = new_phone()
    phone.go("/new/")
    phone.tap("Start the game")
    page, pad, held = phone.page, f"/g/{phone.game_id}/", {}
    page.route(CHECK, lambda route: held.update(check=route))
    page.route("**/history/", lambda route: held.update(history=route))
    with page.expect_request(CHECK):
        phone.reload()
    with page.expect_request("**/history/"):
        page.evaluate(f"setTimeout(() => location.assign('{pad}history/'))")

    with page.expect_request_finished():
        held["check"].fulfill(headers={"Edition": "another"})
    page.wait_for_timeout(300)
    held["history"].continue_()

    expect(page.locator("h1")).to_have_text("History")
