"""A break holds new calls, and every clock and estimate allows for it."""

from datetime import datetime, timedelta

import pytest
from django.test import Client

from scorekeeper.models import Role
from scorekeeper.server.workers import sweep
from tests.clients import Event
from tests.pages import alerts, submit, text
from tests.running.steps import refusal

LUNCH = {"name": "Lunch", "minutes": 30}
OPEN_PLAY = {"format": "open_play", "minutes": 60}


def on_break(event):
    current = event.api.get(event.path)["on_break"]
    return current and (current["name"], datetime.fromisoformat(current["ends_at"]))


def said(event, prefix="break."):
    return [e["summary"] for e in event.api.list("events/") if e["type"].startswith(prefix)]


def after(wait, minutes):
    return wait(0) + timedelta(minutes=minutes)


def finish(event):
    return datetime.fromisoformat(event.api.get(f"{event.path}desk/")["forecast"]["finish"])


def test_games_go_on_and_nothing_is_called_until_it_ends_by_itself(api, wait):
    event = Event(api, 4)
    event.do("breaks/", LUNCH)
    assert on_break(event) == ("Lunch", after(wait, 30))

    event.play_sitting()
    wait(29)
    sweep()
    assert (event.pairings(), event.pairings("ready")) == ([], ["T1 v T2"])
    wait(1)
    sweep()

    assert (event.pairings(), on_break(event)) == (["T1 v T2"], None)
    assert said(event) == [
        "Lunch begins: no match is called for 30 minutes",
        "Lunch is over, after 30 minutes",
    ]


def test_it_can_be_lengthened_and_ended_early(api, wait):
    event = Event(api, 4)
    event.do("breaks/", LUNCH)
    event.play_sitting()

    event.do("break/", {"ends_at": after(wait, 45).isoformat()}, "PATCH")
    wait(40)
    sweep()
    assert on_break(event) == ("Lunch", after(wait, 5))
    for _ in range(2):
        event.do("break/", method="DELETE")

    assert event.pairings() == ["T1 v T2"]
    assert said(event)[1:] == ["Lunch will now last 45 minutes", "Lunch is over, after 40 minutes"]


def test_a_result_just_after_the_set_time_calls_nobody(api, wait):
    event = Event(api, 4, breaks=[{**LUNCH, "starts_at": after(wait, 20).isoformat()}])

    wait(21)
    event.play_sitting()
    assert event.pairings() == []
    sweep()

    assert on_break(event) == ("Lunch", after(wait, 29))


def test_one_that_the_server_slept_through_still_gives_open_play_its_time_back(api, wait):
    event = Event(api, 2, OPEN_PLAY, breaks=[{**LUNCH, "starts_at": after(wait, 50).isoformat()}])

    wait(89)
    sweep()
    event.play_sitting()
    assert (on_break(event), len(said(event)), len(event.pairings())) == (None, 3, 1)
    wait(1)
    event.play_sitting()

    assert event.status == "finished"


@pytest.mark.parametrize(
    "steps",
    [
        ("pause/", "breaks/", "resume/", "break/"),
        ("pause/", "breaks/", "break/", "resume/"),
        ("breaks/", "pause/", "break/", "resume/"),
        ("breaks/", "pause/", "resume/", "break/"),
    ],
)
def test_time_under_both_a_pause_and_a_break_is_given_back_once(api, wait, steps):
    event = Event(api, 2, OPEN_PLAY)
    stops_at = after(wait, 60 + 15)

    for step in steps:
        wait(5)
        event.do(
            step, LUNCH if step == "breaks/" else None, "DELETE" if step == "break/" else "POST"
        )

    page = Client().get(f"/t/{event.id}/live/now/").content.decode()
    assert f'Open play: <span data-until="{stops_at.isoformat()}"' in page


def test_the_meal_break_comes_between_the_last_round_and_the_brackets(api, wait):
    stages = {"format": "swiss", "rounds": 2}, {"format": "single_elimination", "take": 2}
    event = Event(api, 4, *stages, breaks=[{**LUNCH, "after_round": 2}])

    event.play_sitting()
    assert on_break(event) is None
    wait(40)
    event.play_sitting()
    assert (on_break(event), event.pairings()) == (("Lunch", after(wait, 30)), [])
    wait(30)
    sweep()
    event.play_sitting()

    assert (event.status, len(said(event))) == ("finished", 3)
    assert api.post(f"{event.path}copy/")["breaks"] == [{**LUNCH, "stage": 1, "after_round": 2}]


@pytest.mark.parametrize("kind", ["double_elimination", "round_robin"])
def test_a_format_that_does_not_wait_for_its_rounds_waits_for_the_break(api, wait, kind):
    event = Event(api, 4, kind, tables=1, breaks=[{**LUNCH, "after_round": 1}])

    while event.matches("playing"):
        event.play_sitting()
    assert {match["round"] for match in event.matches("finished")} == {1}
    assert on_break(event) == ("Lunch", after(wait, 30))
    event.do("break/", method="DELETE")

    event.play_out()


def test_a_cancelled_break_lets_the_matches_that_it_held_be_called(api):
    event = Event(api, 8, breaks=[{**LUNCH, "after_round": 1}])
    event.beat("T1", "T8")
    event.beat("T4", "T5")
    assert event.pairings("ready") == ["T1 v T4"]

    event.do("", {"breaks": []}, "PATCH")

    assert (event.pairings("ready"), said(event)[-1]) == ([], "Lunch is cancelled")


def test_a_break_ends_with_the_tournament(api):
    event = Event(api, 2)
    event.do("breaks/", LUNCH)

    event.play_sitting()

    game = api.get(f"games/{event.matches()[0]['game']}/")
    assert (on_break(event), game["resumes_at"]) == (None, None)


def test_a_break_that_was_over_before_a_late_start_is_passed_over(api, wait):
    event = Event(api, 2, start=False, breaks=[{**LUNCH, "starts_at": wait(0).isoformat()}])

    wait(30)
    event.do("start/")

    assert event.pairings() == ["T1 v T2"]


def test_one_at_a_set_time_keeps_its_hour_next_week(api, wait):
    event = Event(api, 2, start=False, starts_at=after(wait, 10).isoformat())
    event.do("breaks/", {**LUNCH, "starts_at": after(wait, 60).isoformat()})

    copy = api.post(f"{event.path}copy/")

    lunch, start = (datetime.fromisoformat(each["starts_at"]) for each in (*copy["breaks"], copy))
    assert lunch - start == timedelta(minutes=50)


def test_estimates_allow_for_breaks(api, wait):
    event = Event(api, 4, start=False)
    plain = api.get(f"{event.path}estimate/")["minutes"]
    event.do("breaks/", {**LUNCH, "after_round": 1})
    event.do("breaks/", {"minutes": 10, "starts_at": after(wait, 60).isoformat()})
    event.do("breaks/", {"minutes": 99, "starts_at": after(wait, 600).isoformat()})
    assert api.get(f"{event.path}estimate/")["minutes"] == plain + 40

    event.do("", {"breaks": []}, "PATCH")
    event.do("start/")
    before = finish(event)
    event.do("breaks/", LUNCH)
    assert finish(event) == before, "the games in play outlast it"
    event.do("break/", {"ends_at": after(wait, plain // 2 + 20).isoformat()}, "PATCH")
    assert finish(event) == before + timedelta(minutes=20)


def test_what_cannot_be_planned_says_why(api, wait):
    event = Event(api, 4, {"format": "swiss", "rounds": 3})
    event.play_sitting()

    def refused(**when):
        return refusal(event.attempt("breaks/", {**LUNCH, **when}))[1]

    assert refused(starts_at=after(wait, -5).isoformat()) == "starts_at: That time has passed."
    assert refused(stage=2) == "stage: Lunch is planned for stage 2, and there is no such stage."
    assert refused(after_round=1).startswith("after_round: Later matches have been called")
    assert "or else after a round" in refused(after_round=2, starts_at=after(wait, 5).isoformat())
    assert api.post(f"{event.path}breaks/?dry_run=true", LUNCH)["effects"] == [
        "Lunch begins: no match is called for 30 minutes"
    ]
    assert (on_break(event), api.get(event.path)["breaks"]) == (None, [])


def test_a_director_plans_and_cancels_one_on_the_page(api, member):
    event, director = Event(api, 4, start=False), member(Role.DIRECTOR)
    page = f"/t/{event.id}/breaks/"

    late = submit(director, f"{page}?when=time", starts_at="2020-01-01T12:00")
    assert alerts(late) == ["That time has passed."]
    submit(director, f"{page}?when=round", name="Supper", minutes=45, after_round=1)
    assert "Supper after round 1 (45 min)" in text(Client().get(f"/t/{event.id}/"))
    director.post(f"{page}after-1-1/cancel/")

    assert said(event) == ["Supper is planned: 45 minutes, after round 1", "Supper is cancelled"]
