"""The countdown from a call, and the forfeit that the desk is then offered."""

from datetime import datetime, timedelta

from django.test import Client

from scorekeeper.models import Game, Role
from scorekeeper.server.workers import sweep
from tests.clients import Api, Event
from tests.pages import submit, text
from tests.running.steps import refusal


def minutes_left(event, wait):
    """For each match in play, or None where it has no countdown."""
    ends = [match["no_show_at"] for match in event.matches("playing")]
    return [at and (datetime.fromisoformat(at) - wait(0)) / timedelta(minutes=1) for at in ends]


def offered(event):
    return [event.sides(match) for match in event.api.get(f"{event.path}desk/")["no_shows"]]


def no_show(event, match, *sides, method="POST"):
    body = {"sides": sides} if sides else None
    answer = event.api.send(method, f"matches/{match['id']}/no-show/", body)
    event.settle()
    return answer


def test_it_runs_until_the_first_bid_or_a_tap_and_then_only_offers(api, wait):
    event = Event(api, 8, no_show_minutes=5)
    first, second, third, _ = (match["game"] for match in event.matches("playing"))

    wait(2)
    Api(Game.objects.get(pk=first).key).post(f"games/{first}/begin/")
    api.ok("PUT", f"games/{second}/hands/1/", {"bids": [5, 5]})
    api.post(f"games/{third}/begin/")
    assert (minutes_left(event, wait), offered(event)) == ([None, None, None, 3], [])
    wait(600)
    sweep()

    assert (len(event.matches("playing")), offered(event)) == (4, [["T3", "T6"]])


def test_a_plain_night_has_none(api, wait):
    assert minutes_left(Event(api, 2), wait) == [None]


def test_a_forfeit_needs_the_time_to_be_up_and_nobody_playing(api, wait):
    event = Event(api, 4, no_show_minutes=5)
    late, begun = event.matches("playing")

    assert refusal(no_show(event, late, 0)) == (409, "The countdown has not run out yet.")
    wait(5)
    api.post(f"games/{begun['game']}/begin/")
    assert no_show(event, begun, 0, 1).status_code == 409
    assert [no_show(event, late, 0).status_code for _ in range(2)] == [200, 200]

    assert [event.match("T1", "T4")[name] for name in ("winner", "forfeit")] == [1, True]
    assert no_show(event, late, 1).status_code == 409


def test_when_neither_comes_each_has_a_forfeit_which_can_be_taken_back(api, wait):
    event = Event(api, 2, "round_robin", no_show_minutes=5)
    match = event.matches()[0]

    wait(5)
    assert no_show(event, match, 0, 1).json()["neither_came"] is True
    assert [(row["wins"], row["losses"]) for row in event.standings()] == [(0, 1), (0, 1)]
    no_show(event, match, method="DELETE")

    assert ([row["losses"] for row in event.standings()], minutes_left(event, wait)) == (
        [0, 0],
        [5],
    )
    assert api.get(f"games/{match['game']}/")["closed_because"] is None


def test_in_a_knockout_their_next_opponent_has_a_bye(api, wait):
    event = Event(api, 4, no_show_minutes=5)
    wait(5)

    no_show(event, event.match("T1", "T4"), 0, 1)
    event.beat("T3", "T2")

    assert (event.status, event.ranks()[0]) == ("finished", (1, "T3"))


def test_a_long_match_counts_down_once_and_a_reopened_one_afresh(api, wait):
    event = Event(api, 2, {"format": "single_elimination", "best_of": 3}, no_show_minutes=5)

    event.beat("T1", "T2")
    assert minutes_left(event, wait) == [None]
    event.beat("T1", "T2")
    wait(20)
    game = event.matches()[0]["games"][0]
    api.ok("DELETE", f"games/{game}/result/", headers={"If-Match": api.etag(game)})
    event.settle()

    assert minutes_left(event, wait) == [5]


def test_a_break_or_a_pause_stops_it_and_it_then_starts_afresh(api, wait):
    event = Event(api, 2, no_show_minutes=5)

    wait(4)
    event.do("breaks/", {"minutes": 30})
    event.do("pause/")
    wait(30)
    sweep()
    assert (minutes_left(event, wait), offered(event)) == ([None], [])
    event.do("resume/")
    assert minutes_left(event, wait) == [5]

    wait(5)
    event.do("breaks/", {"minutes": 30})
    assert offered(event) == [["T1", "T2"]]


def test_a_withdrawal_or_turning_it_off_takes_it_off_the_pad(api):
    event = Event(api, 4, no_show_minutes=5)
    games = [match["game"] for match in event.matches("playing")]

    event.do("entries/{T4}/withdraw/")
    assert [api.get(f"games/{game}/")["awaits_players"] for game in games] == [False, True]
    event.do("", {"no_show_minutes": None}, "PATCH")

    assert api.get(f"games/{games[1]}/")["no_show_at"] is None


def test_one_tap_stops_the_countdowns_that_the_desk_showed_and_no_later_one(api, wait, member):
    event, desk = Event(api, 8, tables=3, no_show_minutes=5, results_by="desk"), member(Role.SCORER)
    up_to = int(wait(0).timestamp()) + 300
    assert f"/do/all-begun/{up_to}/" in desk.get(f"/t/{event.id}/desk/").content.decode()

    wait(1)
    event.beat("T1", "T8")
    desk.post(f"/t/{event.id}/do/all-begun/{up_to}/")

    assert minutes_left(event, wait) == [None, None, 5]


def test_the_desk_sees_what_follows_and_then_gives_the_forfeit(api, wait, member):
    event, desk = Event(api, 2, no_show_minutes=5), member(Role.SCORER)
    match = event.matches()[0]
    assert "to start" in Client().get(f"/t/{event.id}/live/tv/").content.decode()
    wait(5)
    assert "T2 did not come" in text(desk.get(f"/t/{event.id}/desk/"))

    page = f"/t/{event.id}/do/no-show-second/{match['id']}/"
    assert "T1 beat T2 by forfeit" in text(desk.get(page))
    submit(desk, page)

    assert (event.status, event.ranks()[0]) == ("finished", (1, "T1"))
