"""Checking in and taking money, one tap an entry."""

import re
from html import unescape

from scorekeeper.models import Role
from tests.money.steps import balances, money, paid_event, pay
from tests.pages import text
from tournaments.models import Entry, Payment


def buttons(client, event):
    """Each button's address, by what a screen reader calls it."""
    page = client.get(f"/t/{event.id}/door/").content.decode()
    found = re.findall(r'formaction="([^"]+)" aria-label="([^"]+)"', page)
    return {unescape(label): unescape(address) for address, label in found}


def tap(client, address, method="cash"):
    return client.post(address, {"method": method}, follow=True)


def test_one_tap_takes_the_fee_and_checks_in(api, member):
    event, door = paid_event(api, 3, check_in=True), member(Role.SCORER)
    pay(event, "T2")
    pay(event, "T3", amount=2000)
    offered = buttons(door, event)
    assert list(offered) == ["Mark paid $50: T1", "Check in T2", "Mark paid $30: T3"]

    assert "T1 paid $50 by card. T1 has checked in." in text(
        tap(door, offered["Mark paid $50: T1"], "card")
    )
    page = tap(door, offered["Check in T2"])

    assert "2 of 3 in · $120 collected · $30 owed" in text(page)
    assert list(buttons(door, event)) == ["Mark paid $30: T3"]


def test_with_no_check_in_the_door_counts_those_who_have_paid(api, member):
    event = paid_event(api, 3)
    pay(event, "T2")
    pay(event, "T3", amount=2000)

    assert "1 of 3 paid up · $70 collected" in text(member().get(f"/t/{event.id}/door/"))


def test_a_second_phone_is_told_and_takes_nothing(api, member):
    event, first, second = paid_event(api), member(Role.SCORER), member(Role.SCORER)
    address = buttons(second, event)["Mark paid $50: T1"]
    tap(first, address)

    refused = tap(second, address)

    assert (refused.status_code, Payment.objects.count()) == (409, 1)
    said = r"Scorer 0 already took \$50 from T1 at \d+:\d\d [ap]\.m\. This tap recorded nothing"
    assert re.search(said, text(refused))


def test_joining_a_pot_is_one_tap_too_and_checks_nobody_in(api, member):
    pots = [{"name": "High & mighty", "amount": 500, "for": "high_game"}]
    event, door = paid_event(api, 1, check_in=True, pots=pots), member(Role.SCORER)

    tap(door, buttons(door, event)["High & mighty $5: T1"])

    assert balances(event, "in_pots") == {"T1": {"High & mighty": 500}}
    assert (money(event, "collected"), Entry.objects.get().checked_in) == ((0,), False)
    assert list(buttons(door, event)) == ["Mark paid $50: T1"]


def test_nothing_is_asked_of_those_who_wait_or_have_withdrawn(api, member):
    event = paid_event(api, 3, sign_up_cap=1, waitlist=True)
    Entry.objects.filter(name="T1").update(waiting=True, checked_in=False)
    event.do("entries/{T2}/withdraw/")

    assert list(buttons(member(), event)) == ["Mark paid $50: T3"]


def test_no_fee_is_taken_from_a_latecomer_for_whom_the_draw_has_no_room(api, member):
    event, door = paid_event(api, 3, paid_only=True), member(Role.SCORER)
    pay(event, "T1", "T2")
    event.do("start/")

    refused = tap(door, buttons(door, event)["Mark paid $50: T3"])

    assert (refused.status_code, money(event, "collected")) == (409, (10000,))


def test_the_list_is_sent_again_only_after_a_change(api, member):
    event, door = paid_event(api), member(Role.SCORER)
    path = f"/t/{event.id}/door/live/"
    known = {"If-None-Match": door.get(path)["ETag"]}
    assert door.get(path, headers=known).status_code == 304

    pay(event, "T1")

    assert "$50 collected" in text(door.get(path, headers=known))
