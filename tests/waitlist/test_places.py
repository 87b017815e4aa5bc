"""The cap, singles, and moving up from the waitlist."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from tests import pages
from tests.sign_up.steps import SignUps
from tournaments.models import Entry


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


def test_the_waitlist_still_moves_once_sign_up_has_closed(full):
    full.change(sign_up_closes_at="2020-01-01T00:00:00Z")
    full.do("entries/{Ann & Bo}/withdraw/")

    assert full.listed(waiting=False) == ["Cy", "Di", "Ed & Flo"]


def test_one_that_left_the_waitlist_and_is_brought_back_is_drawn(api):
    event = SignUps(api, "round_robin", sign_up_cap=2, waitlist=True)
    event.sign_up("Ann & Bo", "Cy & Di", "Ed & Flo")
    event.do("entries/{Ed & Flo}/withdraw/")

    event.do("entries/{Ed & Flo}/reinstate/")
    event.do("start/")

    assert len(event.standings()) == 3
