"""Reviewing, taking back and shortening rounds, and ending an event."""

import pytest

from scorekeeper.models import Game
from tests.clients import Api, Event
from tests.running.steps import HAND, at_tables, every_row, history, refusal
from tournaments.models import Match

SWISS = {"format": "swiss", "rounds": 3}
REVIEWED = {**SWISS, "review": True}


def test_a_round_under_review_is_for_the_club_alone_until_it_is_published(api, stranger):
    event = Event(api, 4, REVIEWED)

    assert (event.pairings(), stranger.list(f"{event.path}matches/")) == ([], [])
    draft = [event.sides(match) for match in api.get(f"{event.path}desk/")["under_review"]]
    event.do("round/publish/")

    assert [event.sides(match) for match in event.matches("playing")] == draft
    assert refusal(event.attempt("round/publish/")) == (409, "No round is waiting to be published.")


def test_swapping_seats_leaves_finished_matches_alone(api):
    event = Event(api, 4, REVIEWED)
    event.do("round/publish/")
    event.play_sitting()
    finished = event.matches("finished")
    (a, b), (c, d) = map(event.sides, event.matches("waiting"))

    event.do("round/swap/", {"entries": [event.ids[b], event.ids[c]]})
    event.do("round/publish/")

    assert event.pairings() == [f"{a} v {c}", f"{b} v {d}"]
    assert event.matches("finished") == finished


def test_taking_back_a_round_leaves_the_counts_as_they_were(api):
    event = Event(api, 5, SWISS)
    event.play_sitting()

    event.do("round/take-back/")

    totals = [sum(each[n] for each in event.standings()) for n in ("played", "wins", "byes")]
    assert (totals, event.pairings()) == ([4, 3, 1], [])


def test_a_round_taken_back_waits_through_changes_and_later_rounds_do_not(api):
    event = Event(api, 5, SWISS)

    event.do("round/take-back/")
    event.add({"name": "Late"})
    assert event.pairings() == []
    event.do("round/publish/")
    assert "Late" in at_tables(event)
    event.play_sitting()

    assert [match["round"] for match in event.matches("playing")] == [2, 2, 2]


@pytest.mark.parametrize(
    ("path", "body"), [("hands/1/", {"bids": HAND["bids"]}), ("result/", {"scores": [500, 0]})]
)
def test_a_round_stays_once_a_table_has_entered_anything(api, path, body):
    event = Event(api, 4, SWISS, results_by="confirmed")
    game = Game.objects.get(pk=event.matches()[0]["game"])
    Api(game.key).ok("PUT", f"games/{game.pk}/{path}", body)

    answer = event.attempt("round/take-back/")

    assert (answer.status_code, len(event.matches("playing"))) == (409, 2)


def test_the_last_result_sent_twice_and_its_job_run_twice_draw_one_round(api):
    event = Event(api, 4, SWISS)
    first, last = map(event.sides, event.matches())
    event.beat(*first)

    event.beat(*last, settle=False)
    event.beat(*last)
    before = every_row()
    event.settle()

    assert (every_row(), [match["round"] for match in event.matches()]) == (before, [1, 1, 2, 2])


def test_shorter_games_apply_to_those_not_yet_called(api):
    event = Event(api, 4, tables=1)

    event.do("stages/1/", {"rules": {"target": 200}}, "PATCH")
    event.play_out()

    targets = [api.get(f"games/{m['game']}/")["rules"]["target"] for m in event.matches()]
    assert targets == [500, 200, 200]


def test_rounds_can_be_dropped_unless_they_are_published(api):
    event = Event(api, 4, SWISS)
    event.play_sitting()

    answer = event.attempt("stages/1/", {"rounds": 1}, "PATCH")
    assert refusal(answer) == (409, "Round 2 is already drawn, so there are at least that many.")
    event.do("round/take-back/")
    event.do("stages/1/", {"rounds": 1}, "PATCH")

    assert (event.status, event.matches("waiting")) == ("finished", [])


def test_a_round_can_be_added_after_the_last(api):
    event = Event(api, 4, {"format": "swiss", "rounds": 1})
    event.play_out()

    event.do("stages/1/", {"rounds": 2}, "PATCH")

    assert (event.status, len(event.matches("playing"))) == ("running", 2)


def test_ending_early_voids_what_is_unplayed_and_shares_places(api):
    event = Event(api, 4)
    event.play_sitting()
    final = event.match("T1", "T2")["game"]
    event.do("pause/")

    event.do("end/", {"reason": "The hall closes"})

    assert (event.status, api.get(event.path)["paused"]) == ("finished", False)
    assert [rank for rank, _ in event.ranks()] == [1, 1, 3, 3]
    assert api.send("PUT", f"games/{final}/hands/1/", HAND).status_code == 409
    assert event.attempt("entries/", {"name": "Late"}).status_code == 409


def test_deleting_a_trial_event_takes_its_games_and_leaves_the_others(api):
    trial, real = Event(api, 4), Event(api, 2)
    trial.play_sitting()

    trial.do("", method="DELETE")

    assert api.send("GET", trial.path).status_code == 404
    assert (Game.objects.get().parent, Match.objects.get().tournament_id) == (real.id, real.id)
    assert [each["summary"] for each in history(trial)] == ["Test night is deleted"]


def test_the_history_tells_the_night_in_order(api):
    event = Event(api, 2)
    event.beat("T2", "T1", (512, -140))

    assert [each["summary"] for each in history(event)] == [
        "Test night is set up",
        "T1 is entered",
        "T2 is entered",
        "Started with 2 entries",
        "Match 1 (T1 v T2) is called to table 1",
        "T2 beat T1 512 to −140",
        "Match 1 (T1 v T2) goes to T2",
        "The tournament is over. First place: T2",
    ]
