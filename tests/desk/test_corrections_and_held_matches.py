"""A corrected result, within one stage."""

import pytest

from tests.clients import Event
from tests.running.steps import HAND, affected, decide, history, reopen, row, seated


@pytest.fixture
def final_in_play(api):
    """Eight teams, with T1 v T2 at a table and one hand scored."""
    event = Event(api, 8)
    event.play_sitting()
    event.play_sitting()
    api.ok("PUT", f"games/{event.match('T1', 'T2')['game']}/hands/1/", HAND)
    return event


def test_with_the_same_winner_only_the_standings_move(final_in_play):
    event = final_in_play
    before = seated(event)

    event.beat("T1", "T8", (512, -140), correcting=True)

    assert (event.matches("held"), seated(event)) == ([], before)
    assert row(event, "T8", "points_for", "points_against") == (-140, 512)


def test_a_correction_is_kept_with_who_and_why(api):
    event = Event(api, 2)
    event.beat("T1", "T2")
    game = event.match("T1", "T2")["game"]
    body = {"scores": [300, 500], "reason": "The slip was upside down"}

    api.ok("PUT", f"games/{game}/result/", body, {"If-Match": api.etag(game)})
    event.settle()

    (kept,) = history(event, "game.corrected")
    assert (kept["actor"], kept["reason"]) == ("API token “Tests”", "The slip was upside down")
    assert (kept["before"]["scores"], kept["after"]["scores"]) == ([500, 300], [300, 500])
    assert (event.status, event.ranks()) == ("finished", [(1, "T2"), (2, "T1")])


def test_a_new_winner_refills_a_slot_that_has_not_been_called(api):
    event = Event(api, 4)
    event.beat("T1", "T4")

    event.beat("T4", "T1", correcting=True)

    assert (event.pairings("waiting"), event.matches("held")) == (["T4 v "], [])


def test_a_reversed_quarter_final_holds_the_semi_final_and_the_final(final_in_play):
    event = final_in_play

    event.beat("T8", "T1", correcting=True)

    assert affected(event) == ["T1 v T4", "T1 v T2"]
    assert seated(event) == {"1": "T1 v T2"}


def test_replay_never_hands_the_finals_score_to_the_new_team(api, final_in_play):
    event = final_in_play
    old = event.match("T1", "T2")
    event.beat("T8", "T1", correcting=True)

    decide(event, "replay")
    assert event.pairings("void") == ["T1 v T4", "T1 v T2"]
    event.beat("T8", "T4")

    new = event.match("T8", "T2")
    assert (new["id"] == old["id"], api.get(f"games/{new['game']}/")["scores"]) == (False, [0, 0])
    assert api.get(f"matches/{old['id']}/")["game"] == old["game"]
    assert api.get(f"games/{old['game']}/")["scores"] == [91, -40]
    assert api.send("PUT", f"games/{old['game']}/hands/2/", HAND).status_code == 409
    assert row(event, "T1", "wins", "losses") == (0, 1)


def test_keep_is_a_ruling_that_the_ranks_follow(final_in_play):
    event = final_in_play
    event.beat("T8", "T1", correcting=True)

    decide(event, "keep")
    event.play_out()

    kept = event.match("T1", "T8")
    assert (kept["status"], kept["winner"], kept["ruling"]) == ("finished", 1, 0)
    assert (row(event, "T1", "rank"), row(event, "T8", "rank")) == ((1,), (5,))


def test_nothing_after_a_hold_is_called_and_the_rest_goes_on(api):
    event = Event(api, 8)
    event.beat("T1", "T8")
    event.beat("T4", "T5")
    event.beat("T8", "T1", correcting=True)

    for winner, loser in [("T2", "T7"), ("T3", "T6"), ("T2", "T3"), ("T1", "T4")]:
        event.beat(winner, loser)

    assert (event.pairings("playing"), event.pairings("waiting")) == ([], ["T1 v T2"])
    decide(event, "keep")
    assert event.pairings() == ["T1 v T2"]


def test_only_a_held_match_can_be_resolved(api):
    event = Event(api, 2)

    answer = api.send("POST", f"matches/{event.matches()[0]['id']}/resolve/", {"decision": "keep"})

    assert (answer.status_code, history(event, "match.resolved")) == (409, [])


def test_a_hold_lists_both_brackets_and_replay_finishes(api):
    event = Event(api, 4, "double_elimination")
    event.play_sitting()

    event.beat("T4", "T1", correcting=True)
    assert affected(event) == ["T1 v T2", "T4 v T3"]
    decide(event, "replay")

    assert event.pairings() == ["T4 v T2", "T1 v T3"]
    event.play_out()
    assert event.ranks() == [(1, "T1"), (2, "T2"), (3, "T4"), (4, "T3")]


def test_a_hold_makes_a_finished_tournament_run_again(api):
    event = Event(api, 4)
    event.play_out()

    event.beat("T4", "T1", correcting=True)
    assert event.status == "running"
    decide(event, "keep")

    assert event.status == "finished"


def test_a_game_that_now_ends_sooner_keeps_its_later_hands(api):
    event = Event(api, 2, rules={"target": 100})
    game = event.matches()[0]["game"]
    for number in (1, 2):
        api.ok("PUT", f"games/{game}/hands/{number}/", HAND)
    bigger = {"bids": [10, 3], "tricks": [10, 3]}

    sheet = api.ok("PUT", f"games/{game}/hands/1/", bigger, {"If-Match": api.etag(game)})
    event.settle()

    assert [hand["counted"] for hand in sheet["hands"]] == [True, False]
    assert row(event, "T1", "points_for", "points_against") == (100, 30)


def test_a_game_that_no_longer_ends_waits_for_a_table_again(api):
    event = Event(api, 4, tables=1)
    event.beat("T1", "T4")
    game = event.match("T1", "T4")["game"]

    reopen(event, game)
    assert (event.pairings("ready"), seated(event)) == (["T1 v T4"], {"1": "T2 v T3"})
    event.beat("T2", "T3")

    assert (seated(event), event.match("T1", "T4")["games"]) == ({"1": "T1 v T4"}, [game])


def test_reopening_counts_as_a_new_winner(api):
    event = Event(api, 4)
    event.play_out()

    reopen(event, event.match("T1", "T4")["game"])
    assert (event.status, affected(event)) == ("running", ["T1 v T2"])
    decide(event, "replay")

    assert (event.pairings(), event.pairings("void")) == (["T1 v T4"], ["T1 v T2"])


def test_a_reopened_game_of_a_longer_match_becomes_its_current_game(api):
    event = Event(api, 2, {"format": "single_elimination", "best_of": 3})
    event.play_out()
    first, second = event.matches()[0]["games"]

    reopen(event, first)
    assert event.matches("playing")[0]["game"] == first
    event.play_out()

    assert event.matches()[0]["games"] == [first, second]


@pytest.mark.parametrize("kind", ["round_robin", "swiss", "rotating", "open_play"])
def test_without_a_bracket_published_matches_stay_and_the_standings_move(api, kind):
    event = Event(api, 8, kind)
    event.play_sitting()
    before, first = seated(event), event.matches("finished")[0]
    sides = event.sides(first)
    loser, winner = sides[first["winner"]], sides[1 - first["winner"]]

    event.beat(winner, loser, correcting=True)

    assert (seated(event), event.matches("held")) == (before, [])
    assert row(event, winner.split("+")[0], "wins", "losses") == (1, 0)
    assert row(event, loser.split("+")[0], "wins", "losses") == (0, 1)


def test_a_later_swiss_draw_uses_the_corrected_result(api):
    event = Event(api, 8, {"format": "swiss", "rounds": 2})
    *others, last = event.matches("playing")
    for match in others:
        event.beat(*event.sides(match))
    event.beat(*event.sides(others[0])[::-1], correcting=True)
    event.beat(*event.sides(last))

    wins = {each["entry"]: each["wins"] for each in event.standings()}
    gaps = [wins[m["sides"][0][0]] - wins[m["sides"][1][0]] for m in event.matches("playing")]
    assert gaps == [0, 0, 0, 0]


def test_a_bye_that_changes_hands_is_said_so(api):
    event = Event(api, 3, "double_elimination")
    event.beat("T2", "T3")

    event.beat("T3", "T2", correcting=True)
    decide(event, "replay")

    assert "A bye passes from T3 to T2" in [each["summary"] for each in history(event, "match")]
