"""When sign-up opens and closes, and the limit on a flood."""

from datetime import timedelta

import pytest
from django.test import Client

from tests import pages
from tests.sign_up.steps import SignUps
from tournaments.sign_up.services import signing_up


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
