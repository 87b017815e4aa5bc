"""A league's calendar, and each team's."""

import icalendar
import pytest

from tests.leagues.steps import WEEKS, league, move

pytestmark = pytest.mark.usefixtures("clock")


def feed(client, event, team=""):
    response = client.get(f"/t/{event.id}/calendar.ics", {"entry": event.ids.get(team, "")})
    return icalendar.Calendar.from_ical(response.content).events


def starts(events):
    return [f"{each.start:%Y-%m-%dT%H:%M:%SZ}" for each in events]


def test_a_teams_feed_follows_a_postponement(api, client):
    event = league(api, settings={"venue": "The hall"})
    before = feed(client, event, "T1")
    assert (starts(before), len(feed(client, event))) == (WEEKS, 6)

    move(event, "T1", "T4", scheduled_at="2027-03-09T20:00", venue="Ann’s; upstairs, left")

    after = feed(client, event, "T1")
    assert starts(after) == ["2027-03-10T01:00:00Z", *WEEKS[1:]]
    assert [each.uid for each in after] == [each.uid for each in before]
    assert after[0].sequence > before[0].sequence
    assert [each["location"] for each in after] == ["Ann’s; upstairs, left", "The hall", "The hall"]
    assert after[0]["summary"] == "T1 v T4 · Test night"


def test_it_has_no_walkover_and_stays_a_calendar_when_empty(api, client):
    event = league(api)

    event.do("entries/{T4}/withdraw/")

    assert (starts(feed(client, event, "T1")), feed(client, event, "T4")) == (WEEKS[1:], [])
    assert client.get(f"/t/{event.id}/calendar.ics?entry=nobody").status_code == 404


def test_it_has_the_nights_that_are_not_drawn_for_those_still_in(api, client):
    event = league(api, format="swiss", rounds=3)

    event.do("entries/{T4}/withdraw/")

    assert starts(feed(client, event, "T1")) == WEEKS
    assert feed(client, event, "T1")[-1]["summary"] == "Round 3 · Test night"
    assert feed(client, event, "T4") == []


def test_before_the_draw_it_has_the_first_night(api, client):
    assert starts(feed(client, league(api, settings={"start": False}))) == WEEKS[:1]
