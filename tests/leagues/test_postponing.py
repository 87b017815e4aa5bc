"""Moving a match or a night, and what the desk is told."""

import pytest

from tests.clients import Event
from tests.leagues.steps import THURSDAYS, WEEKS, desk, league, move, nights, round_dates, said
from tournaments.models.tournaments import OUT_OF_REACH

pytestmark = pytest.mark.usefixtures("clock")


def test_a_postponed_match_blocks_nothing_and_is_called_at_its_new_time(api, clock):
    event = league(api)
    clock("2027-03-04T19:05")
    game = event.match("T1", "T4")["game"]

    moved = move(event, "T1", "T4", scheduled_at="2027-03-16T20:00", venue=" The  annex ")

    shown = [moved[name] for name in ("status", "table", "scheduled_at", "venue", "warnings")]
    assert shown == ["waiting", None, "2027-03-17T00:00:00Z", "The annex", []]
    assert said(event, "match.moved") == ["Match 1 (T1 v T4) is moved to Tue 16 Mar, 8 p.m."]
    event.play_sitting()
    clock("2027-03-11T19:00")
    assert event.pairings() == ["T1 v T3", "T2 v T4"]
    event.play_sitting()
    clock("2027-03-16T20:00")
    assert [match["game"] for match in event.matches("playing")] == [game]


def test_two_matches_at_one_time_get_a_warning_and_are_played_in_turn(api, clock):
    event = league(api)

    warnings = move(event, "T1", "T4", scheduled_at=WEEKS[1])["warnings"]

    assert warnings == [
        "T1 has two matches at one time on Thu 11 Mar, 7 p.m.: match 1 and match 3.",
        "T4 has two matches at one time on Thu 11 Mar, 7 p.m.: match 1 and match 4.",
    ]
    assert desk(event)["warnings"] == warnings
    assert move(event, "T1", "T4", scheduled_at=None)["scheduled_at"] == WEEKS[0]
    assert desk(event)["warnings"] == []


@pytest.mark.parametrize(("day", "warned"), [(18, False), (19, True)])
def test_a_postponement_past_the_limit_is_made_with_a_warning(api, day, warned):
    event = league(api, postpone_within_days=14)

    moved = move(event, "T1", "T4", scheduled_at=f"2027-03-{day}T21:00")

    said = "Match 1 (T1 v T4) is postponed by 15 days, and the league allows 14 days."
    assert moved["warnings"] == [said] * warned
    assert moved["scheduled_at"] == f"2027-03-{day + 1}T01:00:00Z"


def test_in_swiss_the_desk_says_that_the_next_draw_waits(api, clock):
    event = league(api, format="swiss", rounds=2)
    late = event.matches()[0]
    move(event, *late["names"], scheduled_at="2027-03-13T15:00")
    clock("2027-03-04T19:00")
    event.play_sitting()

    clock("2027-03-11T19:00")

    pairing = " v ".join(late["names"])
    assert desk(event)["warnings"] == [
        f"The next draw waits for match 1 ({pairing}), which is postponed to Sat 13 Mar, 3 p.m."
    ]
    clock("2027-03-13T15:00")
    event.play_sitting()
    assert [match["round"] for match in event.matches("playing")] == [2, 2]


def test_a_whole_night_moves_with_its_rounds_that_are_not_drawn(api, clock):
    twice = THURSDAYS | {"rounds_each": 2}
    event = league(api, format="swiss", rounds=3, schedule=twice, postpone_within_days=3)

    answer = event.do("nights/2027-03-11/", {"scheduled_at": "2027-03-15T19:00"}, "PATCH")
    quiet = event.do("nights/2027-03-04/", {"scheduled_at": "2027-03-06T19:00"}, "PATCH")

    assert answer["warnings"] == ["The night is postponed by 4 days, and the league allows 3 days."]
    assert (quiet["warnings"], nights(event)) == ([], ["2027-03-06", "2027-03-15"])
    clock("2027-03-06T19:00")
    event.play_sitting()
    event.play_sitting()
    assert round_dates(event) == ["2027-03-07T00:00:00Z", "2027-03-15T23:00:00Z"]


def test_a_final_keeps_the_date_that_it_was_given_before_its_teams_were_known(api):
    event = Event(api, 4)
    final = f"matches/{event.matches()[-1]['id']}/"
    api.ok("PATCH", final, {"scheduled_at": WEEKS[0], "venue": "Main hall"})
    assert api.send("POST", f"{final}call/").status_code == 409

    event.play_sitting()

    shown = [api.get(final)[name] for name in ("names", "status", "scheduled_at", "venue")]
    assert shown == [["T1", "T2"], "waiting", WEEKS[0], "Main hall"]


def test_what_cannot_move_is_refused_and_a_dry_run_saves_nothing(api, clock):
    event = league(api)
    clock("2027-03-04T19:00")
    event.play_sitting()
    played, to_come = (f"matches/{event.match('T1', each)['id']}/" for each in ("T4", "T2"))
    later = {"scheduled_at": "2027-04-01T19:00"}

    refused = [
        api.send("PATCH", played, later | {"venue": "Elsewhere"}),
        api.send("PATCH", to_come, {"scheduled_at": "1999-01-01T19:00"}),
        api.send("PATCH", to_come, {"venue": "x" * 201}),
        event.attempt("nights/2027-03-04/", later, "PATCH"),
        event.attempt("nights/2027-03-05/", later, "PATCH"),
        event.attempt("nights/soon/", later, "PATCH"),
    ]
    tried = api.ok("PATCH", f"{to_come}?dry_run=true", later)

    assert [each.status_code for each in refused] == [409, 400, 400, 409, 409, 404]
    assert tried["effects"] == ["Match 5 (T1 v T2) is moved to Thu 1 Apr, 7 p.m."]
    assert (round_dates(event), api.get(played)["venue"]) == (WEEKS, "")


def test_anonymising_takes_a_name_out_of_a_venue(api):
    event = league(api, [{"name": f"T{n}", "players": [f"Ann {n}", f"Bo {n}"]} for n in (1, 2)])
    move(event, "T1", "T2", venue="Ann 1’s house")

    ann = api.list(f"{event.path}entries/")[0]["player_ids"][0]
    new_name = api.post(f"players/{ann}/anonymise/")["name"]

    assert event.match("T1", "T2")["venue"] == f"{new_name}’s house"
    assert "Ann 1" not in str(api.list("events/"))


def test_a_play_off_is_postponed_before_its_teams_are_known(api):
    final = {"format": "single_elimination", "take": 2}
    event = league(api, 2, final, next_stage_at="2027-03-20T18:00Z")

    event.do("nights/2027-03-20/", {"scheduled_at": "2027-03-27T14:00"}, "PATCH")

    assert nights(event) == ["2027-03-04", "2027-03-27"]
    event.do("nights/2027-03-04/call/")
    event.play_sitting()
    assert event.matches("waiting")[0]["scheduled_at"] == "2027-03-27T18:00:00Z"


@pytest.mark.parametrize(
    ("upsets", "moved", "other"),
    [
        ([("T4", "T3")], ("T1", "T3"), ("T2", "T4")),
        ([("T4", "T3"), ("T2", "T1")], ("T1", "T4"), ("T2", "T3")),
    ],
)
def test_a_reseeded_play_off_keeps_its_dates_and_venues(api, clock, upsets, moved, other):
    final = {"format": "single_elimination", "take": 4}
    event = league(api, 4, final, next_stage_at="2027-03-20T18:00Z")
    clock("2027-03-19T12:00")
    for _ in WEEKS:
        event.play_sitting()
    played = {frozenset(event.sides(match)): match for match in event.matches("finished")}
    move(event, "T1", "T4", scheduled_at="2027-03-22T19:00Z", venue="The annex")

    for winner, loser in upsets:
        match = played[frozenset((winner, loser))]
        scores = [500, 300] if event.sides(match)[0] == winner else [300, 500]
        api.ok("PUT", f"games/{match['game']}/result/", {"scores": scores}, {"If-Match": "*"})
    event.settle()

    matches = [event.match(*moved), event.match(*other)]
    assert [(each["scheduled_at"], each["venue"]) for each in matches] == [
        ("2027-03-22T19:00:00Z", "The annex"),
        ("2027-03-20T18:00:00Z", ""),
    ]


def test_a_match_at_another_venue_takes_none_of_the_halls_tables(api, clock):
    event = league(api, settings={"tables": 1})
    move(event, "T1", "T4", venue="The annex")

    clock("2027-03-04T19:00")

    assert [event.match(*sides)["table"] for sides in (("T2", "T3"), ("T1", "T4"))] == ["1", "2"]


def test_the_last_hour_of_the_calendar_is_refused_by_name(api):
    event, body = league(api), {"scheduled_at": "9999-12-31T23:59"}

    for path in (f"matches/{event.matches()[0]['id']}/", f"{event.path}nights/2027-03-04/"):
        answer = api.send("PATCH", path, body)
        assert (answer.status_code, OUT_OF_REACH in answer.json()["detail"]) == (400, True)
