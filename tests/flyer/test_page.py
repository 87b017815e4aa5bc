"""The event's page before the start, its link preview and its calendar."""

import html
import re
from datetime import UTC, datetime

import icalendar
import pytest

from tests import pages
from tests.clients import Event
from tests.flyer.steps import encoded, upload
from tests.sign_up.steps import SignUps

MARKUP = "\"'></title><marquee>&amp; {{ 7 }} فريق 🃏"
DETAILS = {
    "name": "Summer Slam",
    "starts_at": "2030-07-02T19:00:00Z",
    "closes_at": "2030-07-02T23:00:00Z",
    "venue": "The Legion, 12 Elm St",
    "description": "Chili at six.\n\nPark at the back.",
    "fee": {"amount": 2500, "per": "player", "how_to_pay": "https://pay.example.org/slam"},
    "prizes": [{"name": "Champions", "amount": 25000, "place": 1}],
}


@pytest.fixture
def event(api, club, settings):
    settings.PUBLIC_URL = "https://scores.example.org"
    club.time_zone = "America/Chicago"
    club.save()
    return SignUps(api, sign_up_cap=3, waitlist=True, public_sign_up=True, **DETAILS)


def preview(page):
    found = re.findall(r'<meta property="og:([\w:]+)" content="([^"]*)">', page.text)
    return {name: html.unescape(content) for name, content in found}


def appointment(client, event):
    answer = client.get(f"/t/{event.id}/calendar.ics")
    assert answer["Content-Type"] == "text/calendar; charset=utf-8"
    (found,) = icalendar.Calendar.from_ical(answer.content).events
    return found


def test_it_says_all_that_a_player_asks(event, client):
    event.sign_up("Ann & Bo", "Cy & Di")
    event.do("entries/{Cy & Di}/withdraw/")

    page = client.get(f"/t/{event.id}/")

    for words in (
        "When Tuesday 2 July 2030 2:00 p.m. to 6:00 p.m. Where The Legion, 12 Elm St",
        "Fee $25 a player Sign up 2 of 3 places left. Add to calendar Chili at six. Park at",
        "Prizes Champions 1st place $250 How to pay https://pay.example.org/slam",
        "How it is played Knockout",
        "Rule sheet Standard rules · to 500 Who is in 1 entered Ann & Bo Follow",
    ):
        assert words in pages.text(page)
    assert 'href="https://pay.example.org/slam"' in page.text


@pytest.mark.parametrize(
    ("names", "says"),
    [
        (["A", "B & C"], "Sign up 1 of 3 places left."),
        (["A", "B & C", "D & E"], "Sign up There is room for one more single player."),
        (["A & B", "C & D", "E & F", "Zoe"], "Join the waitlist Every place is taken. 1 on the"),
    ],
)
def test_it_counts_the_places_left(event, client, names, says):
    event.sign_up(*names)

    shown = pages.text(client.get(f"/t/{event.id}/live/flyer/"))

    assert (says in shown, "Zoe" in shown) == (True, False)


def test_a_plain_night_has_no_empty_headings(api, client):
    shown = pages.text(client.get(f"/t/{Event(api, 2, start=False).id}/"))

    assert "Test night Not started yet. This page updates by itself. How it is played" in shown


def test_with_no_way_to_pay_given_it_says_whom_to_ask(api, client):
    event = Event(api, 2, start=False, fee={"amount": 2500, "per": "player"}, paid_only=True)

    assert "How to pay Ask the organizer how to pay." in pages.text(client.get(f"/t/{event.id}/"))


def test_at_the_start_it_gives_way_to_the_tables(api, client):
    event = Event(api, 2, venue="The Legion")

    assert "At the tables" in pages.text(client.get(f"/t/{event.id}/"))
    assert "data-started" in client.get(f"/t/{event.id}/live/flyer/").text


def test_a_group_chat_gets_a_preview(event, client):
    picture = upload(event, encoded()).json()["url"]

    assert preview(client.get(f"/t/{event.id}/")) == {
        "type": "website",
        "site_name": "Test Club",
        "title": "Summer Slam",
        "description": "Tuesday 2 July, 2:00 p.m. · The Legion, 12 Elm St · $25 a player · "
        "Chili at six. Park at the back.",
        "url": f"https://scores.example.org/t/{event.id}/",
        "image": picture,
        "image:width": "40",
        "image:height": "20",
    }
    assert upload(event, encoded()).json()["url"] != picture


def test_what_an_organizer_types_stays_text(event, client):
    typed = f"{MARKUP}; a,b\\\nEND:VEVENT\njavascript:alert(1)"
    event.change(name=MARKUP, venue=MARKUP, description=typed, terms=typed)
    event.sign_up(f"Ann{MARKUP}", accept_terms=True)
    paths = [f"/t/{event.id}/{path}" for path in ("", "print/flyer/", "flyer/", "sign-up/")]

    for page in map(client.get, [*paths, event.form, *event.links.values()]):
        assert ("marquee" in pages.tags(page), 'href="javascript' in page.text) == (False, False)
    assert preview(client.get(paths[0]))["title"] == MARKUP
    found = appointment(client, event)
    assert (found.summary, found.location) == (MARKUP, MARKUP)
    assert found.description.startswith(typed)


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("venue", "x" * 201),
        ("description", "x" * 2001),
        ("terms", "x" * 5001),
        ("description", "a\x07b"),
        ("sign_up_closes_at", "9999-12-31T23:59:00Z"),
    ],
)
def test_bad_details_are_refused_by_name(event, field, value):
    answer = event.attempt("", {field: value}, "PATCH")

    assert [fault["pointer"] for fault in answer.json()["errors"]] == [f"#/{field}"]


def test_the_calendar_has_the_event_and_moves_it_when_the_date_changes(event, client):
    first = appointment(client, event)
    event.change(starts_at="2030-07-09T19:00:00Z", closes_at=None)
    moved = appointment(client, event)

    assert (first.summary, first.location) == ("Summer Slam", "The Legion, 12 Elm St")
    assert (first.start, first.end) == tuple(datetime(2030, 7, 2, h, tzinfo=UTC) for h in (19, 23))
    assert first.url == f"https://scores.example.org/t/{event.id}/"
    assert (moved.uid, moved.sequence, moved.start.day) == (first.uid, first.sequence + 1, 9)


@pytest.mark.parametrize("settings_", [{"private": True}, {"starts_at": None}])
def test_there_is_no_calendar_of_a_private_or_undated_event(event, client, settings_):
    event.change(**settings_)

    assert client.get(f"/t/{event.id}/calendar.ics").status_code == 404


def test_only_staff_can_print_a_secret_sign_up_link(event, client, member):
    event.change(public_sign_up=False)
    path = f"/t/{event.id}/print/flyer/"

    assert [event.form in each.get(path).text for each in (member(), client)] == [True, False]
