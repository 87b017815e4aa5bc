import pytest

from tests.clients import Event
from tests.running.steps import HAND, affected, at_tables, decide, history, refusal, row

SWISS = {"format": "swiss", "rounds": 3}


def arrive(event, name="Late"):
    event.add({"name": name})
    event.settle()


def test_a_withdrawal_forfeits_in_both_brackets_and_the_entry_stays_listed(api):
    event = Event(api, 4, "double_elimination")
    game = event.match("T1", "T4")["game"]

    event.do("entries/{T1}/withdraw/", {"reason": "Went home"})
    assert api.send("PUT", f"games/{game}/hands/1/", HAND).status_code == 409
    event.play_out()

    forfeits = [event.sides(match) for match in event.matches() if match["forfeit"]]
    assert forfeits == [["T1", "T4"], ["T1", "T3"]]
    assert row(event, "T1", "rank", "losses", "points_for", "withdrawn") == (4, 2, 0, True)
    assert history(event, "entry.withdrawn")[0]["reason"] == "Went home"


@pytest.mark.parametrize("kind", ["swiss", "rotating", "open_play", "round_robin"])
def test_a_withdrawn_entrys_open_game_blocks_nothing_and_it_is_not_called_again(api, kind):
    event = Event(api, 8, kind)

    event.do("entries/{T1}/withdraw/")
    event.play_sitting()

    assert max(match["round"] for match in event.matches("playing")) > 1
    assert "T1" not in at_tables(event)


def test_if_both_sides_leave_the_next_opponent_has_a_bye(api):
    event = Event(api, 4)

    event.do("entries/{T1}/withdraw/")
    event.do("entries/{T4}/withdraw/")
    event.beat("T2", "T3")

    assert [match["status"] for match in event.matches()] == ["void", "finished", "bye"]
    assert (event.status, event.ranks()[0]) == ("finished", (1, "T2"))


def test_reinstating_takes_up_the_same_game(api):
    event = Event(api, 4)
    game = event.match("T1", "T4")["game"]
    api.ok("PUT", f"games/{game}/hands/1/", HAND)
    event.do("entries/{T1}/withdraw/")

    event.do("entries/{T1}/reinstate/")

    assert (event.pairings(), event.match("T1", "T4")["games"]) == (["T1 v T4", "T2 v T3"], [game])
    assert api.ok("PUT", f"games/{game}/hands/2/", HAND)["scores"] == [182, -80]


def test_a_forfeit_that_was_built_on_is_held_on_reinstating(api):
    event = Event(api, 4)
    event.do("entries/{T1}/withdraw/")
    event.beat("T2", "T3")

    event.do("entries/{T1}/reinstate/")
    assert affected(event) == ["T4 v T2"]
    decide(event, "replay")

    assert event.pairings() == ["T1 v T4"]


def test_a_forfeit_from_the_desk_has_no_points_and_can_be_reversed(api):
    event = Event(api, 4, "round_robin", tables=1)
    match = event.matches("playing")[0]
    loser, winner = event.sides(match)

    api.ok("PUT", f"games/{match['game']}/result/", {"forfeit": 0})
    event.settle()
    assert row(event, winner, "wins", "points_for", "points_against") == (1, 0, 0)
    event.beat(loser, winner, correcting=True)

    assert row(event, winner, "wins", "points_for", "points_against") == (0, 300, 500)


@pytest.mark.parametrize("kind", [SWISS, "rotating", "open_play"])
def test_a_late_entry_joins_the_next_draw_and_is_not_written_into_past_rounds(api, kind):
    event = Event(api, 7, kind)
    before = event.matches()

    arrive(event)
    assert event.matches()[: len(before)] == before
    assert row(event, "Late", "played", "wins", "byes") == (0, 0, 0)
    if kind != "open_play":
        event.play_sitting()

    assert "Late" in at_tables(event)


def test_a_late_entry_gets_its_round_robin_matches(api):
    event = Event(api, 4, "round_robin")
    event.play_sitting()

    arrive(event)
    event.play_out()

    assert [each["played"] for each in event.standings()] == [4] * 5


def test_a_late_entry_takes_a_bye_whose_holder_has_not_been_called(api):
    event = Event(api, 3)

    arrive(event)

    assert event.pairings() == ["T1 v Late", "T2 v T3"]


@pytest.mark.parametrize(("count", "kind"), [(3, "single_elimination"), (2, "swiss")])
def test_a_late_entry_with_no_place_left_is_refused_and_not_kept(api, count, kind):
    event = Event(api, count, kind)
    event.play_sitting()

    answer = event.attempt("entries/", {"name": "Late"})

    assert (answer.status_code, len(api.list(f"{event.path}entries/"))) == (409, count)


def test_a_substitute_plays_from_now_on_and_the_draw_stays(api):
    teams = [{"name": f"T{n}", "players": [f"A{n}", f"B{n}"]} for n in range(1, 5)]
    event = Event(api, teams)
    event.play_sitting()

    event.do("entries/{T1}/", {"players": ["A1", "Sub"]}, "PATCH")

    games = [api.get(f"games/{event.match('T1', other)['game']}/") for other in ("T4", "T2")]
    assert [game["sides"][0]["players"] for game in games] == [["A1", "B1"], ["A1", "Sub"]]
    assert event.pairings() == ["T1 v T2"]


def test_sitting_out_skips_one_round(api):
    event = Event(api, 9, {"format": "rotating", "rounds": 3})
    resting = min(at_tables(event))

    event.do(f"entries/{event.ids[resting]}/rest/", {})
    event.play_sitting()
    assert set(event.ids) - at_tables(event) == {resting}
    event.play_sitting()

    assert resting in at_tables(event)


def test_one_can_sit_out_a_round_that_is_under_review(api):
    event = Event(api, 5, {**SWISS, "review": True})

    event.do("entries/{T1}/rest/", {"round": 1})
    event.do("round/publish/")

    assert (at_tables(event), event.matches("bye")) == ({"T2", "T3", "T4", "T5"}, [])


@pytest.mark.parametrize(
    ("kind", "number", "detail"),
    [
        (SWISS, 1, "Round 1 is already drawn. Take it back first."),
        (SWISS, 4, "There is no round 4 to sit out."),
        ("round_robin", 2, "Round robin has no rounds to sit out."),
    ],
)
def test_sitting_out_is_refused_with_the_cause(api, kind, number, detail):
    answer = Event(api, 4, kind).attempt("entries/{T1}/rest/", {"round": number})

    assert refusal(answer) == (409, detail)


def test_a_bonus_or_penalty_moves_the_standings_and_needs_a_reason(api):
    event = Event(api, 3, "round_robin")
    event.play_out()

    assert event.attempt("entries/{T3}/award/", {"wins": 3, "reason": " "}).status_code == 400
    event.do("entries/{T3}/award/", {"wins": 3, "reason": "Raffle"})
    event.do("entries/{T1}/award/", {"wins": -2, "reason": "Table talk"})

    assert [(each["name"], each["wins"], each["bonus"]) for each in event.standings()] == [
        ("T3", 3, 3),
        ("T2", 1, 0),
        ("T1", 0, -2),
    ]
    assert [(each["summary"], each["reason"]) for each in history(event, "entry.awarded")] == [
        ("T3 is given 3 wins", "Raffle"),
        ("T1 is docked 2 wins", "Table talk"),
    ]
