"""A recipe's times follow the date that the organizer gives, on the club's wall clock."""

from datetime import timedelta

import pytest

from tests.clients import Event


@pytest.fixture(autouse=True)
def _in_chicago(club):
    club.time_zone = "America/Chicago"
    club.save()


def made(api, recipe, starts_at):
    return api.post(f"recipes/{recipe}/tournaments/", {"starts_at": starts_at})


def saved(api, *stages, **settings):
    event = Event(api, 0, *stages, start=False, **settings)
    return api.post("recipes/", {"name": "Ours", "tournament": event.id})["id"]


@pytest.mark.parametrize(
    ("starts_at", "ends_at", "minutes"),
    [
        ("2040-01-06T18:00-06:00", "2040-01-07T02:45:00Z", 165),
        ("2040-07-06T18:00-05:00", "2040-07-07T01:45:00Z", 165),
        ("2040-07-06T17:00-05:00", "2040-07-07T01:45:00Z", 225),
        ("2040-07-06T19:30-05:00", "2040-07-07T01:45:00Z", 75),
        ("2040-07-06T22:00-05:00", "2040-07-07T05:45:00Z", 165),
    ],
    ids=["winter", "summer", "an early start", "a late start", "a start after the stop"],
)
def test_a_stage_stops_at_its_own_hour(api, starts_at, ends_at, minutes):
    stage = made(api, "bar_night", starts_at)["stages"][0]
    assert (stage["ends_at"], stage["minutes"]) == (ends_at, minutes)


def test_an_early_price_ends_at_its_own_hour_across_a_clock_change(api):
    # The clocks go forward on 11 March.
    fee = made(api, "national", "2040-03-24T14:00-05:00")["fee"]
    assert fee["early_until"] == "2040-02-26T05:59:00Z"


def test_a_league_begins_with_its_event_and_skips_none_of_last_seasons_weeks(api):
    built_in = made(api, "weekly_league", "2040-07-10T20:30-05:00")["stages"][0]["schedule"]
    schedule = {"first": "2040-01-06T19:00", "skip": ["2040-01-13"]}
    recipe = saved(api, {"format": "round_robin", "schedule": schedule})
    own = made(api, recipe, "2040-07-10T20:30-05:00")["stages"][0]["schedule"]
    weekly = {"first": "2040-07-10T20:30", "every_days": 7, "rounds_each": 1, "skip": []}
    assert (built_in, own) == (weekly, weekly)


def test_sign_up_stays_open_until_the_start_of_an_event_made_at_short_notice(api, wait):
    event = made(api, "paid_knockout", (wait(0) + timedelta(minutes=30)).isoformat())
    assert event["sign_up_closes_at"] == event["starts_at"]
    under_way = made(api, "paid_knockout", (wait(0) - timedelta(minutes=5)).isoformat())
    assert under_way["sign_up_closes_at"] is None


def test_a_clubs_own_recipe_moves_every_time_and_no_text(api):
    recipe = saved(
        api,
        {"format": "swiss", "ends_at": "2040-01-06T21:00-06:00"},
        starts_at="2040-01-06T19:00-06:00",
        closes_at="2040-01-07T00:30-06:00",
        sign_up_opens_at="2039-12-30T09:00-06:00",
        sign_up_closes_at="2040-01-04T12:00-06:00",
        breaks=[{"minutes": 10, "starts_at": "2040-01-06T20:00-06:00"}],
        venue="2040-01-06T19:00",
    )
    event = made(api, recipe, "2040-07-10T19:00-05:00")
    assert event["stages"][0]["ends_at"] == "2040-07-11T02:00:00Z"
    assert event["breaks"][0]["starts_at"] == "2040-07-11T01:00:00Z"
    assert event["sign_up_opens_at"] == "2040-07-03T14:00:00Z"
    assert (event["closes_at"], event["sign_up_closes_at"], event["venue"]) == (
        "2040-07-11T05:30:00Z",
        "2040-07-08T17:00:00Z",
        "2040-01-06T19:00",
    )


def test_an_event_with_no_start_is_dated_by_its_other_times(api):
    recipe = saved(api, {"format": "swiss", "ends_at": "2040-01-06T21:00-06:00"})
    stage = made(api, recipe, "2040-07-10T19:00-05:00")["stages"][0]
    assert stage["ends_at"] == "2040-07-11T02:00:00Z"


@pytest.mark.parametrize("starts_at", ["0001-01-02T00:00Z", "9999-12-31T23:00Z", "soon", None])
def test_a_date_out_of_reach_is_refused_by_name(api, starts_at):
    answer = api.send("POST", "recipes/regionals/tournaments/", {"starts_at": starts_at})
    assert (answer.status_code, answer.json()["errors"][0]["pointer"]) == (400, "#/starts_at")
