"""From one stage to the next."""

import pytest

from tests.clients import Event
from tests.running.steps import affected, decide, refusal, reopen

TOP_TWO = {"format": "single_elimination", "take": 2}


@pytest.fixture
def in_the_final(api):
    event = Event(api, 4, "round_robin", TOP_TWO)
    for _ in range(3):
        event.play_sitting()
    assert event.pairings() == ["T1 v T2"]
    return event


def test_a_correction_that_leaves_the_cut_alone_is_not_held(in_the_final):
    in_the_final.beat("T4", "T3", correcting=True)

    assert (in_the_final.matches("held"), in_the_final.pairings()) == ([], ["T1 v T2"])


@pytest.mark.parametrize(
    ("decision", "playing", "void"),
    [("replay", ["T1 v T3"], ["T1 v T2"]), ("keep", ["T1 v T2"], [])],
)
def test_a_correction_that_changes_the_cut_is_held(in_the_final, decision, playing, void):
    event = in_the_final
    event.beat("T3", "T2", correcting=True)
    assert affected(event) == ["T1 v T2"]

    decide(event, decision)

    assert (event.pairings(), event.pairings("void")) == (playing, void)
    assert [name for _, name in event.ranks(stage=1)] == ["T1", "T3", "T2", "T4"]
    event.play_out()


def test_replaying_a_reopened_game_takes_back_the_next_stage(in_the_final):
    event = in_the_final
    reopen(event, event.match("T2", "T3")["game"])

    decide(event, "replay")
    assert [s["status"] for s in event.api.get(event.path)["stages"]] == ["running", "waiting"]
    event.beat("T3", "T2")

    assert event.pairings() == ["T1 v T3"]


def test_a_withdrawn_team_never_makes_the_cut(api):
    event = Event(api, 4, "round_robin", TOP_TWO)
    event.play_sitting()
    event.play_sitting()

    event.do("entries/{T1}/withdraw/")
    event.play_out()

    assert {name for _, name in event.ranks(stage=2)} == {"T2", "T3"}


def test_the_desk_warns_when_the_seed_decides_a_cut(api):
    event = Event(api, 3, "round_robin", TOP_TWO)
    beats = {"T1": "T2", "T2": "T3", "T3": "T1"}
    for _ in range(3):
        first, second = event.sides(event.matches("playing")[0])
        event.beat(*((first, second) if beats[first] == second else (second, first)))

    assert api.get(f"{event.path}desk/")["warnings"] == [
        "T2 made the cut of 2 ahead of T3 on seeding alone: they are level on every tie-break."
    ]


def test_a_cut_on_merit_gets_no_warning(api, in_the_final):
    assert api.get(f"{in_the_final.path}desk/")["warnings"] == []


def test_tie_breaks_cannot_change_once_they_have_made_a_cut(in_the_final):
    answer = in_the_final.attempt("stages/1/", {"tie_breaks": ["points_for"]}, "PATCH")

    assert refusal(answer) == (409, "The next stage has begun, so its tie breaks cannot change.")
