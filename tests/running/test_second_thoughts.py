"""A correction and a departure that bear on each other."""

from tests.clients import Event
from tests.running.steps import affected, reopen, row

FINAL = {"format": "single_elimination", "take": 2}


def test_a_reopened_game_does_not_give_back_a_forfeit_in_its_round(api):
    event = Event(api, 6, {"format": "swiss", "rounds": 2})
    event.do("entries/{T1}/withdraw/")
    (forfeit,), (other, _) = event.matches("finished"), event.matches("playing")
    event.play_sitting()
    reopen(event, other["game"])
    event.do("entries/{T1}/reinstate/")

    assert event.match(*event.sides(forfeit))["status"] == "finished"
    assert row(event, "T1", "losses", "forfeits") == (1, 1)


def test_a_team_that_a_correction_lifted_into_the_cut_while_it_was_away_is_held(api):
    event = Event(api, 3, "round_robin", FINAL)
    for _ in range(3):
        event.play_sitting()
    event.do("entries/{T3}/withdraw/")
    event.beat("T3", "T2", correcting=True)
    assert not event.matches("held")
    event.do("entries/{T3}/reinstate/")

    assert affected(event) == ["T1 v T2"]


def test_a_result_taken_back_after_a_team_withdrew_can_be_entered_again(api):
    event = Event(api, 4, {"format": "swiss", "rounds": 2})
    first = event.matches("playing")[0]
    winner, loser = event.sides(first)
    event.play_sitting()
    event.do(f"entries/{event.ids[winner]}/withdraw/")
    reopen(event, first["game"])
    event.beat(winner, loser, points=(510, 300))

    assert row(event, winner, "wins", "points_for") == (1, 510)
