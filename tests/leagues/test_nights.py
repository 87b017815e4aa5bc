"""What is called, and when: on the night, early, late, and not between nights."""

from tests.leagues.steps import THURSDAYS, WEEKS, call, desk, league, nights, round_dates, said
from tournaments.models import Tournament

FIRST_NIGHT = ["T1 v T4", "T2 v T3"]
SECOND_NIGHT = ["T1 v T3", "T2 v T4"]
TIMED = {"rules": {"time_limit_minutes": 40}}
FINAL = {"format": "single_elimination", "take": 2}
A_HAND = {"bids": [7, 5], "tricks": [7, 6]}


def test_each_night_waits_for_its_time_across_a_clock_change(api, clock):
    event = league(api)
    for before, on_time in [(f"2027-03-{d}T18:59", f"2027-03-{d}T19:00") for d in ("04", 11, 18)]:
        clock(before)
        to_come = [match for match in event.matches() if match["status"] != "finished"]
        assert {(m["status"], m["table"], m["game"]) for m in to_come} == {("waiting", None, None)}
        clock(on_time)
        assert len(event.pairings()) == 2
        event.play_sitting()

    assert (event.status, Tournament.objects.get().wake_at) == ("finished", None)


def test_a_server_that_was_off_for_two_nights_calls_the_earlier_first(api, clock):
    event = league(api, settings=TIMED)

    clock("2027-03-11T19:30")

    assert event.pairings() == FIRST_NIGHT
    game = api.get(f"games/{event.match('T1', 'T4')['game']}/")
    assert game["clock"]["ends_at"] == "2027-03-12T01:10:00Z"
    event.play_sitting()
    assert event.pairings() == SECOND_NIGHT
    event.play_sitting()
    assert (event.pairings(), round_dates(event)) == ([], WEEKS)


def test_a_swiss_league_catches_up_on_a_round_that_was_not_even_drawn(api, clock):
    event = league(api, format="swiss", rounds=3)
    clock("2027-03-11T19:30")

    for number in (1, 2):
        assert [match["round"] for match in event.matches("playing")] == [number] * 2
        event.play_sitting()

    assert (event.pairings(), round_dates(event)) == ([], WEEKS)


def test_an_unfinished_match_gives_up_its_table_and_its_clock_and_blocks_nothing(api, clock):
    event = league(api, settings=TIMED | {"tables": 1})
    clock("2027-03-04T19:00")
    game = f"games/{event.match('T1', 'T4')['game']}/"
    api.ok("PUT", f"{game}hands/1/", A_HAND)

    clock("2027-03-05T07:00")
    event.do("pause/")
    clock("2027-03-05T08:00")
    event.do("resume/")

    left = [(m["names"], m["status"], m["table"]) for m in desk(event)["left_over"]]
    assert left == [(["T1", "T4"], "waiting", None), (["T2", "T3"], "waiting", None)]
    assert api.get(game)["clock"] == {"ends_at": None, "seconds_left": 2400}
    assert len(said(event, "match.left_over")) == 2
    clock("2027-03-10T20:00")
    assert call(event, "T1", "T4")["scores"] == [70, 51]
    assert api.get(game)["clock"]["ends_at"] == "2027-03-11T01:40:00Z"
    clock("2027-03-11T19:00")
    assert event.pairings() == ["T1 v T3"]


def test_a_late_slip_and_a_correction_call_nobody_to_a_table(api, clock):
    event = league(api)
    clock("2027-03-04T19:00")
    event.beat("T2", "T3")
    clock("2027-03-08T10:00")

    event.beat("T1", "T4")
    game = event.match("T2", "T3")["game"]
    api.ok("DELETE", f"games/{game}/result/", headers={"If-Match": api.etag(game)})
    event.settle()

    assert (event.pairings("finished"), event.pairings()) == (["T1 v T4"], [])
    assert [match["names"] for match in desk(event)["left_over"]] == [["T2", "T3"]]


def test_a_match_is_called_early_once_and_keeps_its_date(api, clock):
    event = league(api)

    assert call(event, "T1", "T2") == call(event, "T1", "T2")

    assert (event.pairings(), round_dates(event)) == (["T1 v T2"], WEEKS)
    assert said(event, "match.opened") == ["Match 5 (T1 v T2) is to be played now"]
    event.play_sitting()
    assert api.send("POST", f"matches/{event.match('T1', 'T2')['id']}/call/").status_code == 409


def test_a_night_called_early_plays_all_its_rounds_and_no_more(api, clock):
    event = league(api, format="swiss", rounds=3, schedule=THURSDAYS | {"rounds_each": 2})
    assert event.attempt("nights/2027-03-11/call/").status_code == 409

    event.do("nights/2027-03-04/call/")
    event.play_sitting()
    event.play_sitting()

    assert [(m["round"], m["scheduled_at"]) for m in event.matches("waiting")] == [
        (3, WEEKS[1])
    ] * 2
    assert nights(event) == ["2027-03-01", "2027-03-11"]


def test_a_rotating_league_draws_ahead_and_plays_on_the_night(api, clock):
    event = league(api, [{"name": f"P{n}"} for n in range(5)], format="rotating", rounds=2)
    assert [match["status"] for match in event.matches()] == ["waiting", "bye"]

    clock("2027-03-04T19:00")
    event.play_sitting()

    assert (event.pairings(), round_dates(event)) == ([], WEEKS[:2])


def test_a_late_entry_plays_only_nights_to_come(api, clock):
    event = league(api, 3)
    call(event, "T1", "T2")
    event.play_sitting()
    clock("2027-03-05T12:00")

    event.add({"name": "Late"})

    dates = [m["scheduled_at"] for m in event.matches() if "Late" in m["names"]]
    assert dates == [*WEEKS[1:], "2027-03-25T23:00:00Z"]


def test_a_team_that_is_brought_back_has_its_dates_again(api, clock):
    event = league(api)
    event.do("entries/{T4}/withdraw/")
    assert len(event.matches("finished")) == 3

    event.do("entries/{T4}/reinstate/")

    assert (len(event.matches("waiting")), round_dates(event)) == (6, WEEKS)


def test_the_play_off_waits_for_its_own_night(api, clock):
    event = league(api, 2, FINAL, next_stage_at="2027-03-20T18:00Z")
    assert desk(event)["forecast"]["finish"] == "2027-03-20T18:55:00Z"
    clock("2027-03-04T19:00")

    event.play_sitting()

    assert (event.pairings(), event.pairings("waiting")) == ([], ["T1 v T2"])
    clock("2027-03-20T14:00")
    event.play_sitting()
    assert event.status == "finished"


def test_a_play_off_is_called_early_with_its_final_still_to_be_decided(api, clock):
    event = league(api, 4, FINAL | {"take": 4}, next_stage_at="2027-03-20T18:00Z")
    clock("2027-03-19T12:00")
    for _ in WEEKS:
        event.play_sitting()

    event.do("nights/2027-03-20/call/")

    assert len(event.pairings()) == 2
    clock("2027-03-20T09:00")
    assert [match["left_over"] for match in event.matches("waiting")] == [True, True, False]
    event.do("nights/2027-03-19/call/")
    event.play_sitting()
    event.do("nights/2027-03-20/call/")
    assert len(event.pairings()) == 1


def test_the_forecast_is_the_end_of_the_last_night(api, clock):
    assert desk(league(api))["forecast"]["finish"] == "2027-03-18T23:55:00Z"
