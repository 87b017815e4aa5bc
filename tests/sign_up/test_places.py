"""The cap, singles, the waitlist, the closing time and the limit on a flood."""

import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.db import connection
from django.test import Client

from tests import pages
from tests.sign_up.steps import SignUps
from tournaments.models import Entry
from tournaments.sign_up.services import signing_up


def test_a_single_takes_half_a_place(api):
    event = SignUps(api, sign_up_cap=2)
    event.sign_up("Ann & Bo", "Cy")

    statuses = [event.try_to_sign_up(name).status_code for name in ("Di & Ed", "Flo", "Gus")]

    assert (statuses, event.listed(waiting=False)) == ([409, 201, 409], ["Ann & Bo", "Cy", "Flo"])


def test_where_everyone_plays_alone_each_takes_a_whole_place(api):
    event = SignUps(api, "rotating", sign_up_cap=2, waitlist=True)

    assert event.sign_up("Ann", "Bo", "Cy") == [False, False, True]


@pytest.fixture
def full(api):
    event = SignUps(api, sign_up_cap=2, waitlist=True)
    waits = event.sign_up("Ann & Bo", "Cy", "Di", "Ed & Flo", "Gus", "Hal & Ida")
    assert waits == [False, False, False, True, True, True]
    return event


@pytest.mark.parametrize(
    ("path", "body", "method", "still_waiting"),
    [
        ("entries/{Ann & Bo}/", None, "DELETE", ["Gus", "Hal & Ida"]),
        ("entries/{Ann & Bo}/withdraw/", None, "POST", ["Gus", "Hal & Ida"]),
        ("entries/{Ann & Bo}/", {"players": ["Ann"]}, "PATCH", ["Ed & Flo", "Hal & Ida"]),
        ("entries/{Cy}/withdraw/", None, "POST", ["Ed & Flo", "Hal & Ida"]),
        ("entries/{Ed & Flo}/withdraw/", None, "POST", ["Gus", "Hal & Ida"]),
        ("entries/{Hal & Ida}/move-up/", None, "POST", ["Ed & Flo", "Gus"]),
        ("entries/{Hal & Ida}/", {"checked_in": True}, "PATCH", ["Ed & Flo", "Gus"]),
        ("", {"sign_up_cap": 4}, "PATCH", ["Hal & Ida"]),
        ("", {"sign_up_cap": None}, "PATCH", []),
        ("", {"sign_up_cap": 1}, "PATCH", ["Ed & Flo", "Gus", "Hal & Ida"]),
    ],
)
def test_the_first_who_fit_move_up(full, path, body, method, still_waiting):
    full.do(path, body, method)

    assert full.listed(waiting=True) == still_waiting


def test_pairing_two_singles_frees_no_place(full):
    full.do("entries/pair/", {"entries": [full.ids["Cy"], full.ids["Di"]]})

    assert full.listed(waiting=False) == ["Ann & Bo", "Cy & Di"]


def test_new_seeds_do_not_change_the_order_of_the_waitlist(full):
    full.do("seeds/", {"order": [full.ids["Hal & Ida"]]})
    full.do("entries/{Ann & Bo}/withdraw/")

    assert full.listed(waiting=True) == ["Hal & Ida", "Gus"]
    assert full.history()[-3:] == [
        "Hal & Ida joins the waitlist",
        "Ann & Bo is withdrawn",
        "Ed & Flo moves up from the waitlist",
    ]


@pytest.mark.parametrize("check_in", [False, True])
def test_one_that_moves_up_checks_in_like_any_other(api, check_in):
    event = SignUps(api, sign_up_cap=1, waitlist=True, check_in=check_in)
    event.sign_up("Ann & Bo", "Cy & Di")
    event.change(sign_up_cap=2)

    assert set(Entry.objects.values_list("checked_in", "waiting")) == {(not check_in, False)}


def test_those_who_wait_are_not_drawn_until_the_desk_checks_them_in(api):
    event = SignUps(api, "round_robin", sign_up_cap=3, waitlist=True)
    event.sign_up("Ann & Bo", "Cy & Di", "Ed & Flo", "Gus & Hal")
    event.do("start/")
    event.do("entries/{Ed & Flo}/withdraw/")
    assert (len(event.standings()), event.listed(waiting=True)) == (3, ["Gus & Hal"])
    assert event.attempt("entries/{Gus & Hal}/move-up/").status_code == 409

    event.do("entries/{Gus & Hal}/", {"checked_in": True}, "PATCH")

    assert (len(event.standings()), event.listed(waiting=True)) == (4, [])


def test_a_repeat_keeps_its_turn_and_is_told_that_it_waits(full, client):
    again = full.try_to_sign_up("Flo & Ed").json()
    page = client.post(full.form, {"player": "Ed", "partner": "Flo"})

    assert (again["id"], again["waiting"], again["url"]) == (full.ids["Ed & Flo"], True, None)
    assert "You are on the waitlist, Ed & Flo" in pages.text(page)
    assert "/e/" not in page.text


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("waitlist", [False, True])
def test_of_eight_who_race_for_the_last_place_one_gets_it(api, waitlist):
    event, gate = SignUps(api, sign_up_cap=2, waitlist=waitlist), threading.Barrier(8)
    event.sign_up("Ann & Bo")

    def race(number):
        gate.wait()
        try:
            return event.try_to_sign_up(f"Cy {number} & Di {number}").status_code
        finally:
            connection.close()

    with ThreadPoolExecutor(8) as pool:
        statuses = sorted(pool.map(race, range(8)))

    assert statuses == [201] + [201 if waitlist else 409] * 7
    assert (len(event.listed(waiting=False)), len(event.listed(waiting=True))) == (2, 7 * waitlist)


def test_sign_up_closes_on_time(api, client, wait):
    event = SignUps(api, sign_up_closes_at=(wait(0) + timedelta(minutes=2)).isoformat())
    wait(1)
    event.sign_up("Ann & Bo")
    wait(1)

    late, on_the_page = event.try_to_sign_up("Cy & Di"), client.post(event.form, {"player": "Ed"})

    assert (late.status_code, event.listed(waiting=False)) == (409, ["Ann & Bo"])
    assert pages.alerts(on_the_page) == ["Sorry, sign-up has closed. Ask the organizer."]
    assert "Sign-up has closed" in pages.text(client.get(event.form))
    assert "form" not in pages.tags(client.get(event.form))


@pytest.mark.parametrize("public", [True, False])
def test_sign_up_opens_on_time_and_its_link_can_be_shared_before(api, client, member, wait, public):
    opens = wait(0).replace(hour=9, minute=0, second=0, microsecond=0) + timedelta(days=2)
    event = SignUps(api, sign_up_opens_at=opens.isoformat(), public_sign_up=public)
    page, when, desk = f"/t/{event.id}/", f"{opens:%A} {opens.day} {opens:%B}, 9:00 a.m.", member()

    early, on_the_page = event.try_to_sign_up("Cy & Di"), client.post(event.form, {"player": "Ed"})

    assert (early.status_code, event.listed(waiting=False)) == (409, [])
    assert pages.alerts(on_the_page) == ["Sorry, sign-up has not opened yet."]
    assert f"Come back on {when}" in pages.text(client.get(event.form))
    assert f"Sign-up opens {when}" in pages.text(client.get(page))
    assert f"Scan to sign up Sign-up opens {when}" in pages.text(desk.get(f"{page}print/flyer/"))
    assert "The link to share" in pages.text(desk.get(f"{page}sign-ups/"))

    wait((opens - wait(0)).total_seconds() / 60)
    event.sign_up("Cy & Di")
    assert "Sign-up opens" not in pages.text(client.get(page))


def test_sign_up_cannot_close_before_it_opens(api):
    event = SignUps(api, sign_up_closes_at="2040-01-01T00:00:00Z")
    answer = event.attempt("", {"sign_up_opens_at": "2040-01-01T00:00:00Z"}, "PATCH")
    assert (answer.status_code, answer.json()["errors"][0]["detail"]) == (
        400,
        "Sign-up must close after it opens.",
    )


def test_the_waitlist_still_moves_once_sign_up_has_closed(full):
    full.change(sign_up_closes_at="2020-01-01T00:00:00Z")
    full.do("entries/{Ann & Bo}/withdraw/")

    assert full.listed(waiting=False) == ["Cy", "Di", "Ed & Flo"]


def test_a_flood_is_stopped_only_after_more_than_a_hall_and_only_where_it_came_from(
    api, monkeypatch
):
    limit = signing_up.SIGN_UPS._replace(seconds=10**9)
    monkeypatch.setattr(signing_up, "SIGN_UPS", limit)
    event, other = SignUps(api), SignUps(api)
    for _ in range(299):
        limit.spend(f"{event.id} 127.0.0.1")

    last, flood = (event.try_to_sign_up(name) for name in ("Ann", "Bo"))
    page = Client().post(event.form, {"player": "Cy"})
    elsewhere = Client(REMOTE_ADDR="192.0.2.7").post(event.form, {"player": "Di"})

    assert [each.status_code for each in (last, flood, elsewhere)] == [201, 429, 200]
    assert pages.alerts(page)[0].startswith("Too many sign-ups from this network.")
    assert (pages.fields(page)["player"], other.sign_up("Ed")) == ("Cy", [False])


def test_an_organizer_with_no_names_to_paste_is_led_to_sign_up(api, member):
    event, director = SignUps(api), member()
    add, way = f"/t/{event.id}/entries/add/", f'href="/t/{event.id}/sign-ups/"'
    assert way not in director.get(add).text

    event.change(sign_up=False)

    assert way in director.get(add).text
