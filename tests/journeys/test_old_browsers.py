"""What differs between browsers, away from the pad."""

import pytest

from tests.journeys.engines.phones import in_every_engine


@in_every_engine
def test_reloading_a_new_secret_makes_no_second_one_and_a_question_sends_its_form(hall, phone):
    hall.new_club(phone)
    club = phone.evaluate("location.pathname")
    phone.tap("API tokens")
    phone.type({"What it is for": "Website"})
    phone.tap("Make a token")
    phone.sees("Copy it now")
    phone.reload()
    phone.does_not_see("Copy it now")
    # The other is the one that came with the club.
    phone.shows("[name=revoke]", ["Revoke", "Revoke"])
    phone.tap("Revoke", "Revoke")
    phone.shows("[name=revoke]", ["Revoke"])

    phone.go(f"{club}members/")
    phone.tap("Make a link")
    phone.sees("is not shown again")
    phone.reload()
    phone.does_not_see("is not shown again")
    phone.shows("[name=withdraw]", ["Withdraw"])


@pytest.mark.parametrize("engine", ["webkit"])
def test_webkit_really_goes_without_what_ios_15_lacks(phone):
    phone.start_game()
    phone.does_not_see("too old")
    missing = "[window.structuredClone, [].at, document.createElement('dialog').showModal]"
    assert phone.evaluate(f"{missing}.filter(Boolean).length") == 0
    assert phone.evaluate("getComputedStyle(document.body).overscrollBehaviorY") == "auto"


def test_a_browser_from_before_ios_15_is_told_so(phone):
    phone.go("/")
    phone.does_not_see("too old")
    phone.page.add_init_script("CSS.supports = (name) => name !== 'aspect-ratio'")
    phone.reload()
    phone.sees("This browser is too old for Scorekeeper", "An iPhone needs iOS 15 or later.")
    phone.screenshot("too-old")
