"""Whatever the director did before, those who are called are those who should play."""

import pytest

from scorekeeper.server.workers import sweep
from tests.clients import Event
from tests.pages import text
from tests.running.steps import affected, at_tables, decide, history, refusal, reopen, row, seated
from tournaments.models import Stage

FINAL = {"format": "single_elimination", "take": 2}
SEMIS = {"format": "single_elimination", "take": 4}


def swiss(rounds, **settings):
    return {"format": "swiss", "rounds": rounds, **settings}


def to_the_cut(event):
    while event.api.get(event.path)["stages"][1]["status"] == "waiting":
        event.play_sitting()


def summaries(event, kind):
    return [each["summary"] for each in history(event, kind)]


def test_five_teams_can_play_five_rounds_of_swiss(api):
    event = Event(api, 5, swiss(5))
    event.play_out()

    assert len({frozenset(event.sides(match)) for match in event.matches("finished")}) == 10
    assert {(each["played"], each["byes"]) for each in event.standings()} == {(4, 1)}


@pytest.mark.parametrize(("count", "most"), [(5, 5), (6, 5)])
def test_swiss_refuses_a_round_that_must_hold_a_rematch(api, count, most):
    answer = Event(api, count, swiss(most + 1), start=False).attempt("start/")

    assert answer.json()["detail"].endswith(f"with {count} entries, play at most {most}.")


@pytest.mark.parametrize("leaves_in_round", [1, 2])
def test_one_who_has_gone_home_makes_no_cut(api, leaves_in_round):
    event = Event(api, 6, swiss(2), FINAL)
    for _ in range(leaves_in_round - 1):
        event.play_sitting()
    event.do("entries/{T1}/leave/")
    to_the_cut(event)

    assert "T1" not in at_tables(event)
    assert row(event, "T1", "wins", "forfeits", "gone_home", stage=1) == (leaves_in_round, 0, True)


def test_one_who_has_gone_home_is_not_seated_in_added_rounds_until_brought_back(api):
    event = Event(api, 9, {"format": "rotating", "rounds": 1})
    leaver = min(at_tables(event))
    event.do(f"entries/{event.ids[leaver]}/leave/")
    event.do("stages/1/", {"rounds": 3}, "PATCH")
    event.play_sitting()

    assert set(event.ids) - at_tables(event) == {leaver}
    event.do(f"entries/{event.ids[leaver]}/reinstate/")
    event.play_sitting()
    assert leaver in at_tables(event)


def test_a_team_can_leave_open_play_after_its_game(api):
    event = Event(api, 3, {"format": "open_play", "winner_stays": True}, tables=1)
    event.do("entries/{T1}/leave/")
    event.beat("T1", "T2")

    assert event.pairings() == ["T3 v T2"]


def test_leaving_after_a_game_is_refused_where_later_matches_are_drawn(api):
    assert refusal(Event(api, 4, "round_robin").attempt("entries/{T1}/leave/")) == (
        409,
        "Round robin has its matches drawn already. Withdraw the entry instead.",
    )


@pytest.mark.parametrize("winner_stays", [False, True])
def test_open_plays_line_is_in_the_order_that_games_ended(api, member, wait, winner_stays):
    event = Event(api, 8, {"format": "open_play", "winner_stays": winner_stays}, tables=2)
    for _ in range(2):
        wait(10)
        event.beat(*seated(event)["2"].split(" v "))
    wait(10)

    event.beat("T1", "T2")

    table, line = ("T1 v T7", "T8 T4 T5 T2") if winner_stays else ("T3 v T5", "T4 T6 T1 T2")
    assert seated(event)["1"] == table
    assert f"Waiting to play: {line} " in text(member().get(f"/t/{event.id}/desk/"))


def test_a_walkover_joins_the_line_when_it_is_given(api, member, wait):
    event = Event(api, 8, "open_play", tables=2)
    wait(5)
    event.beat("T3", "T4")
    wait(5)
    event.do("entries/{T2}/withdraw/")

    assert "Waiting to play: T3 T4 T1 " in text(member().get(f"/t/{event.id}/desk/"))


def test_the_winners_face_the_head_of_the_line_even_in_a_rematch(api):
    event = Event(api, 4, {"format": "open_play", "winner_stays": True})

    event.beat("T2", "T1")

    assert seated(event) == {"1": "T2 v T1", "2": "T3 v T4"}


@pytest.mark.parametrize("stored_by", ["this release", "the first release"])
def test_setting_the_clock_back_does_not_reopen_open_play(api, wait, stored_by):
    event = Event(api, 4, {"format": "open_play", "minutes": 30})
    wait(31)
    sweep()
    event.play_out()
    if stored_by == "the first release":
        Stage.objects.update(minutes_played=None)
    wait(-60)

    event.beat("T2", "T1", correcting=True)

    assert (event.status, event.pairings(), len(summaries(event, "stage.timed"))) == (
        "finished",
        [],
        1,
    )
    event.do("stages/1/", {"minutes": 90}, "PATCH")
    assert len(event.pairings()) == 2


def test_replay_keeps_a_semi_final_whose_teams_only_swapped_seeds(api):
    event = Event(api, 8, swiss(1), SEMIS)
    for winner, loser, points in [(1, 5, 100), (2, 6, 200), (3, 7, 300), (4, 8, 400)]:
        event.beat(f"T{winner}", f"T{loser}", (500, points))
    event.beat("T2", "T3", (510, 90))
    semi_final = event.match("T2", "T3")

    event.beat("T3", "T7", (500, 150), correcting=True)
    event.beat("T8", "T4", (500, 400), correcting=True)
    assert affected(event) == ["T1 v T4"]
    decide(event, "replay")

    assert (event.match("T2", "T3"), event.pairings()) == (semi_final, ["T1 v T8"])
    event.beat("T8", "T1")
    assert event.pairings() == ["T8 v T2"]


def test_replay_keeps_a_semi_final_that_moves_to_the_other_half(api):
    event = Event(api, 8, swiss(1), SEMIS)
    for winner, loser, points in [(1, 5, 100), (2, 6, 200), (3, 7, 300), (4, 8, 400)]:
        event.beat(f"T{winner}", f"T{loser}", (500, points))
    event.beat("T3", "T2")

    # The seeds become T2, T1, T8, T3.
    event.beat("T2", "T6", (500, 0), correcting=True)
    event.beat("T8", "T4", (500, 250), correcting=True)
    decide(event, "replay")

    assert event.pairings() == ["T1 v T8"]
    event.beat("T1", "T8")
    assert event.pairings() == ["T3 v T1"]


def test_replay_keeps_a_grand_final_whose_teams_swapped_brackets(api):
    event = Event(api, 2, "double_elimination")
    first = event.matches()[0]["game"]
    event.play_out()

    api.ok("PUT", f"games/{first}/result/", {"scores": [300, 500]}, {"If-Match": "*"})
    event.settle()
    decide(event, "replay")

    rounds = [(match["round_name"], match["status"]) for match in event.matches()]
    assert rounds[1:] == [("Grand final", "finished"), ("Deciding final", "playing")]


def swiss_that_went_on_without_t4(api):
    event = Event(api, 6, swiss(3))
    event.play_sitting()
    (opponent,) = {*next(p for p in event.pairings() if "T4" in p).split(" v ")} - {"T4"}
    event.do("entries/{T4}/withdraw/")
    event.play_sitting()
    return event, opponent


def test_bringing_a_team_back_leaves_its_forfeit_in_a_round_that_is_over(api):
    event, _ = swiss_that_went_on_without_t4(api)
    before = event.matches()

    event.do("entries/{T4}/reinstate/")

    assert (event.matches(), row(event, "T4", "forfeits", "withdrawn")) == (before, (1, False))


def test_the_director_can_choose_to_replay_it(api, member):
    event, opponent = swiss_that_went_on_without_t4(api)
    page = text(member().get(f"/t/{event.id}/do/reinstate/{event.ids['T4']}/"))
    assert "A forfeit in a round that is over stays" in page

    event.do("entries/{T4}/reinstate/", {"replay": True})

    assert event.match("T4", opponent)["winner"] is None
    assert row(event, "T4", "forfeits") == (0,)


def test_a_round_robin_gives_back_only_the_rounds_that_are_not_over(api):
    event = Event(api, 4, "round_robin")
    event.do("entries/{T4}/withdraw/")
    event.beat("T2", "T3")

    event.do("entries/{T4}/reinstate/")

    assert [event.sides(m) for m in event.matches() if m["forfeit"]] == [["T1", "T4"]]


def withdrawn_by_mistake_before_the_cut(api):
    event = Event(api, 4, swiss(1), FINAL)
    event.beat("T1", "T3", (500, 0))
    event.do("entries/{T1}/withdraw/")
    event.beat("T2", "T4")
    assert event.pairings() == ["T2 v T4"]
    event.do("entries/{T1}/reinstate/")
    return event


def test_a_team_brought_back_after_a_cut_that_it_earned_is_held(api):
    event = withdrawn_by_mistake_before_the_cut(api)

    assert affected(event) == ["T2 v T4"]
    (warning,) = api.get(f"{event.path}desk/")["warnings"]
    assert warning.startswith("T1 was brought back after the cut was made without them.")
    decide(event, "replay")
    assert event.pairings() == ["T1 v T2"]


def test_the_director_can_let_that_cut_stand(api):
    event = withdrawn_by_mistake_before_the_cut(api)

    decide(event, "keep")
    event.beat("T1", "T3", (510, 0), correcting=True)

    assert (event.pairings(), api.get(f"{event.path}desk/")["warnings"]) == (["T2 v T4"], [])
    assert event.matches("held") == []


def test_one_that_would_not_have_made_the_cut_changes_nothing(api):
    event = Event(api, 4, swiss(1), FINAL)
    event.beat("T1", "T3")
    event.do("entries/{T3}/withdraw/")
    event.beat("T2", "T4")
    before = event.matches()

    event.do("entries/{T3}/reinstate/")

    assert event.matches() == before


def test_a_player_in_two_entries_is_not_called_to_two_tables(api):
    teams = [{"name": f"T{n}", "players": [f"A{n}", f"B{n}"]} for n in (1, 2, 3)]
    event = Event(api, [*teams[:1], {**teams[0], "name": "Again"}, *teams[1:]])

    assert (event.pairings(), event.pairings("waiting")[0]) == (["T1 v T3"], "Again v T2")
    event.beat("T3", "T1")
    assert event.pairings() == ["Again v T2"]


@pytest.mark.parametrize(("kind", "count"), [("swiss", 8), ("rotating", 12)])
def test_swapped_seats_survive_a_late_entry(api, kind, count):
    event = Event(api, count, {"format": kind, "rounds": 3, "review": True})
    first, second = (match["sides"][1][0] for match in event.matches()[:2])
    event.do("round/swap/", {"entries": [first, second]})
    arranged = event.pairings("waiting")[:2]

    event.add({"name": "Late"})
    event.do("round/publish/")

    assert event.pairings()[:2] == arranged
    assert sorted(e for m in event.matches() for side in m["sides"] for e in side) == sorted(
        event.names
    )


@pytest.mark.parametrize("kind", ["single_elimination", "swiss", "round_robin"])
def test_a_result_taken_back_after_an_early_end_can_be_entered_again(api, kind):
    event = Event(api, 8, kind)
    match = event.matches("playing")[0]
    event.beat(*event.sides(match))
    event.do("end/")

    reopen(event, match["game"])
    assert (event.status, len(event.pairings())) == ("running", 1)
    event.beat(*event.sides(match)[::-1])

    assert (event.status, event.ranks()[0]) == ("finished", (1, event.sides(match)[1]))


def test_a_new_champion_is_announced_and_the_same_one_is_not(api):
    event = Event(api, 2)
    event.play_out()

    event.beat("T1", "T2", (510, 300), correcting=True)
    event.do("entries/{T1}/", {"name": "Renamed"}, "PATCH")
    event.beat("T2", "T1", correcting=True)

    assert summaries(event, "tournament.finished") == [
        "The tournament is over. First place: T1",
        "The tournament is over. First place: T2",
    ]


def test_a_replay_that_releases_two_holds_is_recorded_for_both(api):
    event = Event(api, 4)
    event.play_sitting()
    event.beat("T4", "T1", correcting=True)
    reopen(event, event.match("T2", "T3")["game"])
    first, second = event.matches("held")

    api.post(f"matches/{first['id']}/resolve/", {"decision": "replay", "reason": "Wrong slips"})

    told = [(each["subject"], each["reason"]) for each in history(event, "match.resolved")]
    assert told == [(first["id"], "Wrong slips"), (second["id"], "Wrong slips")]


def test_an_event_that_finishes_during_a_pause_is_not_paused(api, member):
    event = Event(api, 2)
    event.do("pause/")
    event.play_out()

    assert api.get(event.path)["paused"] is False
    assert "paused" not in text(member().get(f"/t/{event.id}/desk/"))
