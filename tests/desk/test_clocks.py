"""Time limits, pauses and the forecast."""

from datetime import datetime, timedelta

from scorekeeper.server.workers import sweep
from tests.clients import Event

OPEN_PLAY = {"format": "open_play", "minutes": 60}


def forecast(event):
    return event.api.get(f"{event.path}desk/")["forecast"]


def clock(event):
    return event.api.get(f"games/{event.matches('playing')[0]['game']}/")["clock"]


def test_a_pause_gives_each_game_its_time_back(api, wait):
    event = Event(api, 2, rules={"time_limit_minutes": 30})
    ends_at = datetime.fromisoformat(clock(event)["ends_at"])

    wait(10)
    event.do("pause/", {"reason": "Fire alarm"})
    wait(15)
    assert clock(event) == {"ends_at": None, "seconds_left": 20 * 60}
    event.do("resume/")

    assert datetime.fromisoformat(clock(event)["ends_at"]) == ends_at + timedelta(minutes=15)


def test_a_game_called_during_a_pause_gets_its_whole_time(api, wait):
    event = Event(api, 4, rules={"time_limit_minutes": 30})
    event.do("pause/")
    wait(5)
    event.play_sitting()

    resumed = wait(5)
    event.do("resume/")

    assert datetime.fromisoformat(clock(event)["ends_at"]) == resumed + timedelta(minutes=30)


def test_open_play_finishes_its_games_after_the_clock_stops_and_calls_no_more(api, wait):
    event = Event(api, 4, OPEN_PLAY)

    wait(60)
    sweep()
    assert event.status == "running"
    event.play_sitting()

    assert (event.status, len(event.matches())) == ("finished", 2)


def test_the_sweep_ends_open_play_when_no_result_is_left_to_do_it(api, wait):
    event = Event(api, 2, OPEN_PLAY, tables=1)
    event.do("tables/1/", {"closed": True}, "PUT")
    event.play_sitting()
    event.do("pause/")
    wait(30)
    event.do("resume/")

    wait(59)
    sweep()
    assert event.status == "running"
    wait(1)
    sweep()

    assert event.status == "finished"


def test_open_play_can_be_given_more_time(api, wait):
    event = Event(api, 4, OPEN_PLAY)
    wait(61)
    event.play_out()

    event.do("stages/1/", {"minutes": 90}, "PATCH")

    assert (event.status, len(event.matches("playing"))) == ("running", 2)


def test_the_sweep_does_the_work_of_a_lost_job(api):
    event = Event(api, 2)
    event.beat("T1", "T2", settle=False)
    assert api.get(event.path)["settled"] is False

    sweep()

    assert (api.get(event.path)["settled"], event.status) == (True, "finished")


def test_the_desk_can_advance_without_a_job(api):
    event = Event(api, 2)
    event.beat("T1", "T2", settle=False)

    assert api.post(f"{event.path}advance/")["status"] == "finished"


def test_the_forecast_learns_from_the_games_played(api, wait):
    event = Event(api, 6, "round_robin", closes_at=(wait(0) + timedelta(hours=1)).isoformat())
    at_first = forecast(event)

    wait(3 * at_first["game_minutes"])
    event.play_sitting()

    # Three games that took three times as long, against an estimate that counts as three.
    assert forecast(event)["games_measured"] == 3
    assert forecast(event)["game_minutes"] == 2 * at_first["game_minutes"]
    assert forecast(event)["minutes_late"] > at_first["minutes_late"] > 0


def test_shorter_games_bring_the_forecast_forward_and_the_end_removes_it(api, wait):
    event = Event(api, 8, "swiss", {"format": "single_elimination", "take": 4})
    before = forecast(event)["finish"]

    event.do("", {"rules": {"target": 200}}, "PATCH")
    assert forecast(event)["finish"] < before
    event.play_out()

    assert forecast(event) is None
