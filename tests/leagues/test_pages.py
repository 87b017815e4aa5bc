"""A league on the desk, on phones, on the TV and on paper."""

import re

import pytest

from tests.clients import Event
from tests.leagues.steps import WEEKS, desk, league, move, nights, round_dates
from tests.live.test_watching import schedule
from tests.pages import alerts, fields, submit, text
from tests.sign_up.teams import Team

pytestmark = pytest.mark.usefixtures("clock")


def shown(client, event, path=""):
    return text(client.get(f"/t/{event.id}/{path}"))


def test_a_league_is_set_up_on_the_stage_page(api, member):
    event, director = Event(api, 4, "round_robin", start=False), member()
    page = f"/t/{event.id}/stages/1/"
    assert alerts(submit(director, page, rounds_each="2")) == ["A league needs its first night."]

    submit(director, page, first="2027-03-04T19:00", skip_2="2027-03-11", postpone_within_days="14")
    submit(director, page)

    assert nights(event) == ["2027-03-04", "2027-03-18", "2027-03-25"]
    assert "3 nights, from 4 Mar to 25 Mar" in shown(director, event, "desk/")
    assert "A match may be postponed by up to 14 days." in shown(director, event, "rules/")
    assert "From Thursday 4 March, 7 p.m." in shown(director, event)
    submit(director, page, first="")
    assert nights(event) == []


def test_a_plain_night_meets_none_of_it(api, member):
    event, director = Event(api, 4, "round_robin"), member()

    for path in ("desk/", "", "print/"):
        assert not {"Postpone", "Fixtures", "fixtures"} & {*shown(director, event, path).split()}


def test_the_desk_opens_on_tonight_and_calls_it_early(api, member, clock):
    event, director = league(api), member()
    assert "Next night · 7 p.m. Thursday 4 March 2 matches" in shown(director, event, "desk/")
    clock("2027-03-04T18:30")
    assert "Tonight · 7 p.m. Thursday 4 March 2 matches" in shown(director, event, "desk/")

    submit(director, f"/t/{event.id}/do/call-night/2027-03-04/")

    assert event.pairings() == ["T1 v T4", "T2 v T3"]


def test_the_desk_says_what_is_being_caught_up_and_what_is_left_over(api, member, clock):
    event = league(api, settings={"results_by": "confirmed"})
    clock("2027-03-06T10:00")
    director = member()
    assert "Catching up on Thursday 4 March" in shown(director, event, "desk/")

    clock("2027-03-06T22:00")

    words = shown(director, event, "desk/")
    assert ("2 left over from an earlier night" in words, "Catching up" in words) == (True, False)


def test_a_result_can_be_confirmed_days_after_its_night(api, client, clock):
    event = league(api, format="swiss", rounds=2)
    clock("2027-03-04T19:00")
    late, other = event.matches()
    ours, theirs = (Team(event, name) for name in late["names"])
    ours.enter(late["game"], [500, 300])
    ours.confirm(late["game"], api.etag(late["game"]))
    event.beat(*other["names"])

    clock("2027-03-06T10:00")

    words = shown(client, event, "fixtures/")
    assert ("Not confirmed" in words, "Left over" in words) == (True, False)
    assert desk(event)["warnings"][0].endswith(", which has a result that is not confirmed.")
    theirs.look()
    assert theirs.confirm(late["game"], api.etag(late["game"])).status_code == 200
    event.settle()
    assert [match["scheduled_at"] for match in event.matches("waiting")] == [WEEKS[1]] * 2


def test_a_league_between_nights_gives_way_to_what_is_on_tonight(api, member, club, clock):
    event, director = league(api), member()
    assert director.get("/desk/").url == f"/t/{event.id}/desk/"

    tonight = Event(api, 4)

    assert director.get("/desk/").url == f"/t/{tonight.id}/desk/"
    assert "Next: Thu 4 Mar, 7:00 p.m. Under way" in text(director.get(club.get_absolute_url()))


def test_the_desk_is_warned_and_may_overrule(api, member):
    event, director = league(api, postpone_within_days=14), member()
    page = f"/m/{event.match('T1', 'T4')['id']}/move/"

    warned = submit(director, page, scheduled_at="2027-03-20T19:00")
    assert "postponed by 16 days, and the league allows 14 days. Move it anyway" in text(warned)
    another = {"scheduled_at": "2027-03-27T19:00", "overrule": "2027-03-20T19:00"}
    assert "postponed by 23 days" in text(director.post(page, fields(warned) | another))
    assert round_dates(event) == WEEKS

    director.post(page, fields(warned) | {"overrule": "2027-03-20T19:00"})
    assert event.match("T1", "T4")["scheduled_at"] == "2027-03-20T23:00:00Z"


def test_a_night_is_postponed_from_its_page(api, member):
    event, director = league(api), member()
    page = f"/t/{event.id}/nights/2027-03-11/move/"

    submit(director, page, scheduled_at="2027-03-12T19:00")

    assert nights(event) == ["2027-03-04", "2027-03-12", "2027-03-18"]
    assert "That day has no match left to move." in text(director.get(page))


def test_between_nights_every_screen_says_when_play_goes_on(api, client, clock):
    event = league(api)
    clock("2027-03-04T19:00")
    event.play_sitting()
    move(event, "T1", "T2", scheduled_at="2027-03-09T18:30", venue="The annex")

    me = schedule(client, event, "T1")

    said = [me[name] for name in ("headline", "against", "round_name", "table")]
    assert said == ["Tue 9 Mar, 6:30 p.m.", "T2", "Round 3 · The annex", None]
    assert "Next: Tuesday 9 March, 6:30 p.m." in shown(client, event)
    assert "Moved to Tue 9 Mar, 6:30 p.m." in shown(client, event, "live/now/")
    tv = client.get(f"/t/{event.id}/tv/")
    assert ("Next: Tue 9 Mar, 6:30 p.m." in text(tv), b"data-until" in tv.content) == (True, False)
    assert "Slip 5" in shown(client, event, "print/slips/")
    rows = client.get(f"/t/{event.id}/export/matches.csv").content.decode().splitlines()
    assert rows[0].endswith(",date,venue")
    assert rows[5].endswith(",2027-03-09 18:30,The annex")


def test_while_matches_wait_for_a_table_the_tv_and_the_slips_stay_on_tonight(api, client, clock):
    event = league(api, settings={"tables": 1})
    event.do("tables/1/", {"closed": True}, "PUT")

    clock("2027-03-04T19:00")

    assert event.pairings("ready") == ["T1 v T4", "T2 v T3"]
    assert "Next: " not in shown(client, event, "tv/")
    assert "Slip 1" in shown(client, event, "print/slips/")


def test_a_teams_fixtures_have_its_matches_and_its_free_night(api, client):
    event = league(api, 3)

    words = shown(client, event, f"fixtures/?entry={event.ids['T1']}")

    assert "Thursday 4 March 2027 No match this night. Thursday 11 March 2027 · 7 p.m." in words
    assert ("Match 2 T1 T3" in words, "Match 1" in words) == (True, False)
    assert "Match 1 T2 T3" in shown(client, event, "fixtures/")


def nights_off(browser, event, path="fixtures/"):
    return re.findall(r"Night off: (T\d(?:, T\d)*)", shown(browser, event, path))


def test_the_desk_and_the_fixtures_name_who_has_the_night_off(api, member):
    event, director = league(api, 5), member()
    assert nights_off(director, event, "desk/") == ["T1"]
    assert nights_off(director, event) == ["T1", "T4", "T2", "T5", "T3"]

    move(event, "T2", "T5", scheduled_at="2027-03-09T19:00")
    submit(director, f"/t/{event.id}/nights/2027-03-11/move/", scheduled_at="2027-03-12T19:00")

    assert nights_off(director, event) == ["T1", "T4", "T2", "T5", "T3"]
    off = [[event.names[id] for id in night["off"]] for night in api.list(f"{event.path}nights/")]
    assert off == [["T1"], [], ["T4"], ["T2"], ["T5"], ["T3"]]


def test_a_swiss_bye_is_a_night_off(api, client):
    assert nights_off(client, league(api, 5, format="swiss")) == ["T5"]
