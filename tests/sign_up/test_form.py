"""The sign-up page, its terms, and the director's settings for it."""

import csv
import io
import re
from datetime import datetime

import pytest

from tests import pages
from tests.clients import Event
from tests.sign_up.steps import SignUps
from tournaments.models import Acceptance, Entry, Tournament

TERMS = "Players are 18 or over.\n\nFees are not refunded."


def test_a_plain_event_asks_for_no_terms(api, client):
    page = client.get(SignUps(api).form)

    assert set(pages.fields(page)) == {
        "csrfmiddlewaretoken",
        "player",
        "partner",
        "name",
        "contact",
    }
    assert "terms" not in pages.text(page)


@pytest.mark.parametrize("given", [{}, {"accept_terms": False}])
def test_terms_must_be_accepted(api, client, given):
    event = SignUps(api, terms=TERMS)

    answer = event.try_to_sign_up("Ann", **given)
    page = pages.submit(client, event.form, player="Bo")

    assert [fault["pointer"] for fault in answer.json()["errors"]] == ["#/accept_terms"]
    assert (pages.alerts(page), Entry.objects.count()) == (["To sign up, accept the terms."], 0)


def test_the_time_and_the_wording_are_kept(api, reader, stranger, client, member):
    event = SignUps(api, terms=TERMS)
    event.sign_up("Ann", accept_terms=True, contact="ann@example.org")
    event.change(terms="Anything goes.")
    pages.submit(client, event.form, player="Bo", accept_terms="on")
    event.do("entries/pair/", {"entries": [Entry.objects.get(name="Bo").pk, event.ids["Ann"]]})
    team = Entry.objects.get()

    path = f"{event.path}entries/{team.pk}/acceptances/"
    kept = [(datetime.fromisoformat(a["accepted_at"]), a["terms"]) for a in reader.list(path)]
    rows = list(csv.reader(io.StringIO(member().get(f"/t/{event.id}/sign-ups.csv").text)))

    assert kept == list(Acceptance.objects.values_list("created_at", "terms"))
    assert [terms for _, terms in kept] == [TERMS, "Anything goes."]
    assert [[*row[:5], row[-1]] for row in rows[1:]] == [
        ["Bo & Ann", "Bo", "Ann", "ann@example.org", "in", terms] for _, terms in kept
    ]
    assert stranger.send("GET", path).status_code == 401
    assert "Players are 18" in pages.text(member().get(f"/t/{event.id}/entries/{team.pk}/"))


def test_nobody_accepts_terms_that_they_were_not_shown(api, client):
    event = SignUps(api, terms=TERMS)
    typed = pages.fields(client.get(event.form)) | {"player": "Ann", "accept_terms": "on"}
    event.change(terms="Losers stack the chairs.")

    refused = client.post(event.form, typed)
    assert pages.alerts(refused)[0].startswith("The terms have just been changed.")
    assert "Losers stack the chairs." in pages.text(refused)
    client.post(event.form, pages.fields(refused))

    assert Acceptance.objects.get().terms == "Losers stack the chairs."


def test_a_single_asks_for_a_partner_until_they_have_one(api, client):
    event = SignUps(api)
    pages.submit(client, event.form, player="Ann", wants_partner="on")
    event.sign_up("Bo", "Cy & Di", wants_partner=True)
    event.sign_up("Ed")
    flyer = f"/t/{event.id}/"
    assert "Ann Needs a partner Bo Needs a partner Cy & Di Ed F" in pages.text(client.get(flyer))

    event.do("entries/pair/", {"entries": [event.ids["Bo"], event.ids["Ed"]]})

    asking = [e["name"] for e in api.list(f"{event.path}entries/") if e["wants_partner"]]
    assert asking == ["Ann"]


@pytest.mark.parametrize(
    ("who", "private", "button", "link"),
    [
        ("anybody", False, 200, 200),
        ("anybody", True, 404, 200),
        ("link", False, 404, 200),
        ("nobody", False, 404, 404),
    ],
)
def test_the_director_says_who_can_sign_up(api, client, member, who, private, button, link):
    event = SignUps(api, private=private)

    pages.submit(member(), f"/t/{event.id}/sign-ups/", who=who)

    keyless, flyer = f"/t/{event.id}/sign-up/", client.get(f"/t/{event.id}/").text
    assert client.post(keyless, {"player": "Ann"}).status_code == button
    assert client.post(event.form, {"player": "Bo"}).status_code == link
    assert (f'href="{keyless}"' in flyer, event.form in flyer) == (button == 200, False)


def test_the_settings_are_saved_in_the_clubs_time_and_told_in_the_history(api, club, member):
    club.time_zone = "America/Chicago"
    club.save()
    event, director = Event(api, 0, start=False), member()
    typed = {"sign_up_cap": "8", "waitlist": "on", "sign_up_closes_at": "2030-07-01T19:00"}
    typed["sign_up_opens_at"] = "2030-06-01T09:00"

    pages.submit(director, f"/t/{event.id}/sign-ups/", who="link", terms="18+\r\nNo dogs", **typed)

    shown = api.get(event.path)
    assert [shown[name] for name in ("sign_up", "public_sign_up", "terms", *typed)] == [
        *(True, False, "18+\nNo dogs"),
        *(8, True, "2030-07-02T00:00:00Z", "2030-06-01T14:00:00Z"),
    ]
    history = pages.text(director.get(f"/t/{event.id}/history/"))
    assert "Places: was “No limit”, now 8" in history
    assert "Sign-up opens: " in history


def test_a_private_events_link_shows_nobody_and_no_preview(api, client):
    event = SignUps(api, private=True, venue="The Legion")
    event.sign_up("Ann & Bo")

    page = client.get(event.form)

    assert "The Legion" in pages.text(page)
    assert [each for each in ("Ann", "og:") if each in page.text] == []
    assert re.findall(r'href="(/t/[^"]*)"', page.text) == [f"{event.form}lost/"]


def test_next_week_has_the_settings_but_not_the_waitlist_or_the_acceptances(api):
    settings = {"venue": "The Legion", "description": "Chili", "terms": TERMS, "waitlist": True}
    dates = {"starts_at": "2030-07-02T19:00:00Z", "sign_up_closes_at": "2030-07-01T12:00:00Z"}
    event = SignUps(api, sign_up_cap=1, public_sign_up=True, **settings, **dates)
    event.sign_up("Ann & Bo", "Cy & Di", accept_terms=True)
    event.change(sign_up_opens_at="2030-06-25T09:00:00Z")

    copy = event.do("copy/")

    assert {name: copy[name] for name in settings} == settings
    assert (copy["sign_up_closes_at"], copy["public_sign_up"]) == ("2030-07-08T12:00:00Z", True)
    assert copy["sign_up_opens_at"] == "2030-07-02T09:00:00Z"
    entries = Tournament.objects.get(pk=copy["id"]).entries
    assert list(entries.values_list("name", "acceptances", "links")) == [("Ann & Bo", None, None)]
