"""A stage that stops at a set time, or when the desk says so."""

from datetime import datetime, timedelta

import pytest
from django.utils import timezone

from tests.clients import Event
from tests.live.test_watching import schedule
from tests.pages import submit, text
from tests.published.steps import evening, later
from tests.running.steps import history, refusal
from tests.running.test_more_ways_to_play import shown

FINAL = {"format": "single_elimination", "take": 2}


@pytest.fixture
def after_six(wait):
    return evening(wait, 18)


@pytest.fixture
def until_seven(api, after_six):
    return Event(api, 4, {"format": "round_robin", "ends_at": after_six(60)}, FINAL, tables=1)


def test_nothing_is_called_from_the_time_on_even_in_a_pause(client, until_seven, wait):
    event = until_seven
    assert "No games are called after 7:00 p.m." in shown(client, event, "")
    event.do("pause/")
    later(wait, 59)
    assert history(event, "stage.timed_out") == []

    later(wait, 1)
    later(wait, -30)
    event.do("resume/")

    assert (len(history(event, "stage.timed_out")), len(event.matches("void"))) == (1, 5)
    assert "These are the last games of stage 1" in shown(client, event, "")
    assert schedule(client, event, "T2")["headline"] == "Time is up: the last games are finishing"
    event.beat("T4", "T1")
    assert event.pairings() == ["T4 v T2"]


def test_a_later_time_starts_it_again_until_the_next_stage_begins(until_seven, after_six, wait):
    event = until_seven
    later(wait, 61)

    event.do("stages/1/", {"ends_at": after_six(90)}, "PATCH")
    event.beat("T1", "T4")
    assert (event.pairings(), event.matches("void")) == (["T2 v T3"], [])
    later(wait, 30)
    event.beat("T2", "T3")

    assert event.attempt("stages/1/", {"ends_at": None}, "PATCH").status_code == 409


def test_the_forecast_and_the_estimate_allow_for_it(api, until_seven, after_six):
    finish = datetime.fromisoformat(api.get(f"{until_seven.path}desk/")["forecast"]["finish"])

    # An hour, a last game of 55 minutes, and the final.
    assert finish - timezone.now() == timedelta(minutes=170)
    assert api.get(f"{until_seven.path}estimate/")["minutes"] == 170


def test_the_desk_sees_what_follows_and_ends_it_once(api, member):
    event, director = Event(api, 4, "swiss", FINAL, tables=1), member()
    page = f"/t/{event.id}/do/end-stage/1/"
    assert "End the stage" in shown(director, event, "desk/")
    assert "Match 2 (T2 v T4) is voided" in text(director.get(page))

    submit(director, page)
    event.do("stages/1/end/")

    assert len(history(event, "stage.ended")) == 1
    assert "End the stage" not in shown(director, event, "desk/")
    event.play_sitting()
    # T3 is second on opponents' wins.
    assert event.pairings() == ["T1 v T3"]


def test_only_a_stage_in_play_with_standings_can_be_ended(api):
    event = Event(api, 4, "swiss", "round_robin", FINAL)

    assert [refusal(event.attempt(f"stages/{number}/end/")) for number in (2, 3, 4)] == [
        (409, "Stage 2 has not begun."),
        (409, "A knockout has no standings to stop at, so it is played to its end."),
        (404, "The tournament has no stage 4."),
    ]


def test_a_time_that_would_leave_a_stage_unplayed_is_refused(api, after_six, wait):
    def stages(*minutes):
        return [{"format": "swiss", "ends_at": after_six(each)} for each in minutes]

    def refused(**settings):
        return api.send("POST", "tournaments/", {"name": "Night", **settings}).json()["detail"]

    assert "stop before the tournament starts" in refused(
        stages=stages(60), starts_at=after_six(60)
    )
    assert "Stage 2 is set to stop no later than stage 1" in refused(stages=stages(60, 60))
    assert "The year must be" in refused(
        stages=[{"format": "swiss", "ends_at": "0001-01-02T00:00Z"}]
    )
    event = Event(api, 4, *stages(60), start=False)
    wait(60)
    assert "at a time that has passed" in event.attempt("start/").json()["detail"]


def test_it_is_typed_in_the_clubs_time_and_keeps_its_hour_next_week(api, club, member):
    owner = member()
    submit(owner, f"/c/{club.pk}/settings/", time_zone="America/Chicago")
    event = Event(api, 4, "swiss", start=False, starts_at="2030-03-08T00:00:00Z")

    submit(owner, f"/t/{event.id}/stages/1/", swiss_ends_at="2030-03-07T20:00")

    assert "until 8:00 p.m." in shown(owner, event, "desk/")
    assert api.get(event.path)["stages"][0]["ends_at"] == "2030-03-08T02:00:00Z"
    assert api.post(f"{event.path}copy/")["stages"][0]["ends_at"] == "2030-03-15T01:00:00Z"
