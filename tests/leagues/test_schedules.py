"""Which dates a schedule gives, and what changing it does."""

import pytest

from scorekeeper.access.actors import SYSTEM
from scorekeeper.clubs.services.clubs import change_club
from tests.leagues.steps import THURSDAYS, WEEKS, league, move, nights, round_dates

pytestmark = pytest.mark.usefixtures("clock")


@pytest.mark.parametrize(
    ("schedule", "dates"),
    [
        ({"first": "2027-03-04T19:00"}, ["03-05T00:00", "03-12T00:00", "03-18T23:00"]),
        ({"first": "2027-10-28T19:00"}, ["10-28T23:00", "11-04T23:00", "11-12T00:00"]),
        # 2:30 does not exist on 14 March, and 1:30 comes twice on 7 November.
        ({"first": "2027-03-07T02:30"}, ["03-07T07:30", "03-14T07:30", "03-21T06:30"]),
        ({"first": "2027-10-31T01:30"}, ["10-31T05:30", "11-07T05:30", "11-14T06:30"]),
        ({"first": "2027-03-05T00:00:00Z"}, ["03-05T00:00", "03-12T00:00", "03-18T23:00"]),
        (THURSDAYS | {"rounds_each": 2, "every_days": 14}, ["03-05T00:00", "03-18T23:00"]),
        (
            THURSDAYS | {"skip": ["2027-03-25", "2027-03-04", "2027-03-12", "2027-02-25"]},
            ["03-12T00:00", "03-18T23:00", "04-01T23:00"],
        ),
    ],
)
def test_the_nights_keep_their_hour_on_the_clubs_clock(api, schedule, dates):
    assert round_dates(league(api, schedule=schedule)) == [f"2027-{each}:00Z" for each in dates]


def test_a_schedule_is_given_back_with_every_part(api):
    stage = api.get(league(api, settings={"start": False}).path)["stages"][0]

    assert stage["schedule"] == THURSDAYS | {"every_days": 7, "rounds_each": 1, "skip": []}


@pytest.mark.parametrize(
    ("stage", "words"),
    [
        ({"schedule": {}}, "A league needs its first night."),
        ({"schedule": {"first": "Thursday"}}, "Write it as in 2027-03-04T19:00."),
        ({"schedule": {"first": "2027-03-04"}}, "Give the time too"),
        ({"schedule": {"first": "9999-03-04T19:00"}}, "The year must be from 2000 to 2199."),
        ({"schedule": THURSDAYS | {"skip": ["2027-02-30"]}}, "Write it as in 2027-03-18."),
        ({"schedule": THURSDAYS | {"every_days": 0}}, "Days between nights must be from 1 to"),
        ({"schedule": THURSDAYS | {"rounds_each": 0}}, "Rounds a night must be from 1 to"),
        ({"schedule": THURSDAYS, "format": "single_elimination"}, "has no such option."),
        ({"schedule": THURSDAYS, "ends_at": "2027-03-03T00:00Z"}, "stop before its first night"),
        ({"schedule": THURSDAYS, "next_stage_at": "2027-03-03T00:00Z"}, "before the league"),
        ({"postpone_within_days": 14}, "That is for a league."),
    ],
)
def test_a_schedule_that_cannot_be_kept_is_refused(api, stage, words):
    body = {"name": "League", "stages": [{"format": "round_robin", **stage}]}
    response = api.send("POST", "tournaments/", body)

    assert (response.status_code, words in response.json()["detail"]) == (400, True)


def test_a_new_schedule_moves_only_what_has_neither_begun_nor_been_moved(api, clock):
    event = league(api)
    move(event, "T1", "T2", scheduled_at="2027-03-20T15:00")
    clock("2027-03-04T19:00")

    event.do("stages/1/", {"schedule": {"first": "2027-03-05T20:00"}}, "PATCH")

    later = ["2027-03-13T01:00:00Z", "2027-03-20T19:00:00Z", "2027-03-20T00:00:00Z"]
    assert round_dates(event) == [WEEKS[0], *later]
    assert event.pairings() == ["T1 v T4", "T2 v T3"]


def test_without_its_schedule_a_league_plays_straight_on(api):
    event = league(api)

    event.do("stages/1/", {"schedule": None}, "PATCH")

    assert (round_dates(event), event.pairings()) == ([None], ["T1 v T4", "T2 v T3"])


def test_it_keeps_its_hour_when_the_club_changes_zone(api, club, clock):
    event = league(api)

    change_club(SYSTEM, club, club.name, "Europe/London", club.trick_word)
    clock("2027-03-04T13:59")

    assert round_dates(event) == [f"2027-03-{day}T19:00:00Z" for day in ("04", "11", "18")]
    assert event.pairings() == []
    clock("2027-03-04T14:00")
    assert event.pairings() == ["T1 v T4", "T2 v T3"]


def test_the_nights_are_known_before_the_start_and_before_each_draw(api):
    final = {"format": "single_elimination", "take": 2}
    swiss = {"format": "swiss", "rounds": 2, "next_stage_at": "2027-03-20T18:00Z"}
    event = league(api, 4, final, settings={"start": False}, **swiss)
    assert api.get(f"{event.path}estimate/")["nights"] == [*WEEKS[:2], "2027-03-20T18:00:00Z"]

    event.do("start/")

    listed = [(len(each["matches"]), each["undrawn"]) for each in api.list(f"{event.path}nights/")]
    assert listed == [(2, []), (0, ["Round 2"]), (0, ["Knockout"])]


def test_a_copy_is_the_next_season(api):
    event = league(api, schedule=THURSDAYS | {"skip": ["2027-03-11"]})

    event.path = f"tournaments/{event.do('copy/')['id']}/"

    assert nights(event)[0] == "2027-04-01"
    assert api.get(event.path)["stages"][0]["schedule"]["skip"] == []
