"""Who is called to which of a room's tables."""

import pytest

from tests.clients import Event
from tests.pages import text
from tests.rooms.steps import Hall, teams
from tests.running.steps import HAND, refusal, reopen
from tournaments.models import Tournament
from tournaments.running.tasks import advance_what_is_owed

MAIN = teams("Ann Lee & Bo", "Cy & Di")
SIDE = teams("Ann Lee & Ed", "Flo & Gus")
WINNER_STAYS = {"format": "open_play", "winner_stays": True}


def waits(event):
    return [(w["who"], w["reason"]) for w in event.api.get(f"{event.path}desk/")["waits"]]


def test_events_call_different_tables(api):
    hall = Hall(api, 3)
    hall.event("Main", 4)
    side = hall.event("Side", 4)

    assert hall.seated() == {1: "Main: T1 v T4", 2: "Main: T2 v T3", 3: "Side: T1 v T4"}
    assert side.pairings("ready") == ["T2 v T3"]


def test_a_result_in_one_event_is_work_owed_to_all_which_the_sweep_does(api):
    hall = Hall(api, 1)
    main, side = hall.event("Main", 2), hall.event("Side", 2)
    elsewhere = Event(api, 2)

    main.beat("T1", "T2", settle=False)
    assert [api.get(e.path)["settled"] for e in (main, side, elsewhere)] == [False, False, True]
    advance_what_is_owed()

    assert (main.status, hall.seated()) == ("finished", {1: "Side: T1 v T2"})


def test_events_take_turns_at_a_single_table(api):
    hall, order = Hall(api, 1), []
    for name in "ABC":
        hall.event(name, 4, "round_robin")

    for _ in range(7):
        order += hall.users()
        hall.finish(1)

    assert order == list("ABCABCA")


def test_a_late_event_gains_tables_until_it_has_its_share(api):
    hall = Hall(api, 4)
    hall.event("Main", 16)
    hall.event("Side", 8)

    for table in (1, 2, 3, 4):
        hall.finish(table)

    assert hall.users() == ["Side", "Side", "Main", "Main"]


def test_added_tables_are_shared_out(api):
    hall = Hall(api, 1)
    hall.event("Main", 16)
    hall.event("Side", 16)

    hall.do("", {"tables": 6}, "PATCH")

    assert sorted(hall.users()) == ["Main"] * 3 + ["Side"] * 3


def test_a_match_waits_for_a_player_in_another_event_and_the_desk_says_so(api, member):
    hall = Hall(api, 4)
    side = hall.event("the Side Pot", SIDE)
    main = hall.event("Main", MAIN)
    reason = "Ann Lee is playing in the Side Pot, at table 1"

    assert (main.pairings("waiting"), waits(main)) == (["T1 v T2"], [("T1 v T2", reason)])
    assert f"{reason}. Match 1: T1 v T2" in text(member().get(f"/t/{main.id}/desk/"))
    assert "T2 Waiting for players" in text(member().get(f"/t/{main.id}/print/seating/"))
    side.beat("T1", "T2")

    assert (hall.seated(), waits(main)) == ({1: "Main: T1 v T2"}, [])


def test_open_play_passes_over_a_team_that_is_away(api):
    hall = Hall(api, 2)
    hall.event("Side", SIDE)
    main = hall.event("Main", teams("Ann Lee & Bo", "Cy & Di", "Hal & Ivy"), "open_play")

    assert hall.seated() == {1: "Side: T1 v T2", 2: "Main: T2 v T3"}
    assert waits(main) == [("T1", "Ann Lee is playing in Side, at table 1")]


def test_open_play_draws_no_match_that_has_no_table(api):
    hall = Hall(api, 1)
    hall.event("Side", 2)

    assert hall.event("Main", 4, "open_play").matches() == []


def test_winners_keep_their_table_unless_another_event_has_fewer(api):
    hall = Hall(api, 3)
    hall.event("Open", 10, WINNER_STAYS)
    hall.event("Cup", 8)

    hall.finish(3)
    assert hall.users() == ["Open", "Open", "Cup"]
    hall.finish(2)

    assert hall.seated()[2] == "Open: T3 v T7"


def test_a_long_match_keeps_its_table(api):
    hall = Hall(api, 1)
    hall.event("Main", 2, {"format": "single_elimination", "best_of": 3})
    hall.event("Side", 2)

    hall.finish(1)
    assert hall.users() == ["Main"]
    hall.finish(1)

    assert hall.users() == ["Side"]


def test_a_pinned_entrys_table_goes_to_another_event_last(api):
    hall = Hall(api, 3)
    main = hall.event("Main", 4, "round_robin", start=False)
    main.do("entries/{T1}/", {"pinned_table": 1}, "PATCH")
    main.do("start/")
    main.beat("T1", "T4")

    hall.event("Side", 2)

    assert hall.seated() == {2: "Main: T2 v T3", 3: "Side: T1 v T2"}
    answer = main.attempt("entries/{T1}/", {"pinned_table": 4}, "PATCH")
    assert refusal(answer) == (400, "pinned_table: There is no table 4.")


def test_a_table_closed_in_one_event_is_closed_to_all(api):
    hall = Hall(api, 2)
    main, side = hall.event("Main", 4), hall.event("Side", 2)

    side.do("tables/1/", {"closed": True}, "PUT")
    hall.finish(1)
    assert (hall.users(), api.get(main.path)["closed_tables"]) == (["Main"], ["1"])
    hall.do("tables/1/", {"closed": False}, "PUT")

    assert hall.users() == ["Side", "Main"]


def test_rotating_players_wait_for_a_table_and_sit_out_only_for_a_small_room(api):
    hall = Hall(api, 2)
    hall.event("Side", 2)
    main = hall.event("Main", 12, "rotating")

    statuses = [match["status"] for match in main.matches()]

    assert statuses == ["playing", "ready", "bye", "bye", "bye", "bye"]


def test_progressive_names_its_head_table_wherever_that_is(api, client):
    hall = Hall(api, 3)
    hall.event("Side", 2)
    main = hall.event("Main", 8, "progressive")

    seating = text(client.get(f"/t/{main.id}/print/seating/"))

    assert (seating.count("Table 3, the head table"), seating.count("head table")) == (4, 4)


def test_a_reopened_game_waits_for_the_table_that_another_event_now_has(api):
    hall = Hall(api, 1)
    main = hall.event("Main", 2)
    hall.event("Side", 2)
    hall.finish(1)

    reopen(main, main.matches()[0]["game"])
    assert (hall.users(), main.pairings("ready")) == (["Side"], ["T1 v T2"])
    hall.finish(1)

    assert hall.users() == ["Main"]


def test_joining_in_mid_play_moves_only_the_games_that_clash_and_keeps_their_hands(api):
    hall = Hall(api, 3)
    hall.event("Main", 2)
    side = hall.event("Side", 8, room=None)
    game = side.match("T1", "T8")["game"]
    api.ok("PUT", f"games/{game}/hands/1/", HAND)

    effects = api.ok("PATCH", f"{side.path}?dry_run=true", {"room": hall.id})["effects"]
    side.do("", {"room": hall.id}, "PATCH")
    assert effects == [
        "Side now shares the tables of Main hall",
        "Match 1 (T1 v T8) leaves its table, and waits",
        "Match 4 (T3 v T6) leaves its table, and waits",
    ]
    assert hall.seated() == {1: "Main: T1 v T2", 2: "Side: T4 v T5", 3: "Side: T2 v T7"}
    hall.finish(1)

    assert (hall.seated()[1], side.match("T1", "T8")["games"]) == ("Side: T1 v T8", [game])
    assert len(api.get(f"games/{game}/")["hands"]) == 1


def test_a_game_that_is_moved_is_called_to_its_new_table(api):
    hall = Hall(api, 2)
    hall.event("Main", 2)
    side = hall.event("Side", 2, room=None)

    effects = api.ok("PATCH", f"{side.path}?dry_run=true", {"room": hall.id})["effects"]

    assert effects[1:] == ["Match 1 (T1 v T2) is called to table 2"]


def test_a_substitute_who_is_playing_elsewhere_is_waited_for(api):
    hall = Hall(api, 2)
    main = hall.event("Main", MAIN)
    side = hall.event("Side", teams("Hal & Ed", "Flo & Gus"))

    side.attempt("entries/{T1}/", {"name": "T1", "players": ["Ann Lee", "Ed"]}, "PATCH")
    # Whichever event's job comes first.
    main.settle()
    assert hall.users() == ["Main"]
    main.beat("T1", "T2")

    assert hall.users() == ["Side"]


def test_a_stand_in_is_busy_and_the_player_who_is_away_is_not(api):
    hall = Hall(api, 3)
    main = hall.event("Main", MAIN, "round_robin")
    body = {"entry": main.ids["T1"], "out": "Ann Lee", "in": "Hal"}
    api.post(f"matches/{main.matches()[0]['id']}/stand-ins/", body)

    hall.event("Side", SIDE)
    third = hall.event("Third", teams("Hal & Ivy", "Jo & Kit"))

    assert hall.users() == ["Main", "Side"]
    assert waits(third) == [("T1 v T2", "Hal is playing in Main, at table 1")]


def test_an_event_on_a_break_leaves_its_tables_to_the_others(api):
    hall = Hall(api, 2)
    main = hall.event("Main", 8)
    hall.event("Side", 8)
    main.do("breaks/", {"minutes": 10})

    hall.finish(1)
    hall.finish(2)

    assert hall.users() == ["Side", "Side"]


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [("PATCH", "", {"room": None}), ("DELETE", "", None), ("POST", "end/", None)],
)
def test_an_event_that_goes_frees_its_tables(api, method, path, body):
    hall = Hall(api, 1)
    main, side = hall.event("Main", 2), hall.event("Side", 2)

    api.ok(method, main.path + path, body)
    side.settle()

    assert side.pairings() == ["T1 v T2"]


def test_deleting_the_room_gives_each_event_its_own_tables_again(api):
    hall = Hall(api, 1)
    main, side = hall.event("Main", 4), hall.event("Side", 4, tables=1)

    hall.do("", method="DELETE")

    assert [len(event.pairings()) for event in (main, side)] == [2, 1]
    assert [api.get(event.path)["room"] for event in (main, side)] == [None, None]


def test_a_preview_tells_nothing_of_the_other_events_and_changes_none(api):
    hall = Hall(api, 1)
    main = hall.event("Main", 2)
    hall.event("Secret", [{"name": "Hush"}, {"name": "Shush"}], private=True)
    revisions = list(Tournament.objects.order_by("name").values_list("revision"))

    effects = api.post(f"{main.path}end/?dry_run=true")["effects"]

    assert [each for each in effects if "Hush" in each] == []
    assert effects[-1].startswith("The tournament is over")
    assert list(Tournament.objects.order_by("name").values_list("revision")) == revisions


def test_a_dry_run_of_the_rooms_own_change_lists_the_calls_in_every_event(api):
    hall = Hall(api, 1)
    hall.event("Main", 4)
    hall.event("Side", [{"name": "Aces"}, {"name": "Kings"}])

    effects = api.ok("PATCH", f"{hall.path}?dry_run=true", {"tables": 3})["effects"]

    assert effects[1:] == [
        "Match 1 (Aces v Kings) is called to table 2",
        "Match 2 (T2 v T3) is called to table 3",
    ]
    assert hall.users() == ["Main"]


def test_a_match_at_another_venue_waits_for_its_players_and_for_no_table(api):
    hall = Hall(api, 1)
    hall.event("Main", MAIN)
    side, other = hall.event("Side", SIDE), hall.event("Other", 2)

    for event in (side, other):
        api.ok("PATCH", f"matches/{event.matches()[0]['id']}/", {"venue": "The annex"})

    assert hall.seated() == {1: "Main: T1 v T2", 2: "Other: T1 v T2"}
    hall.finish(1)
    assert hall.seated() == {2: "Other: T1 v T2", 3: "Side: T1 v T2"}


def test_the_finishing_time_allows_for_the_tables_that_others_use(api, wait):
    hall = Hall(api, 4)
    main = hall.event("Main", 16)
    hall.event("Side", 16)
    hall.finish(1)
    hall.finish(2)
    alone = Event(api, 16, tables=2)
    alone.play_sitting()

    shared, expected = (api.get(f"{e.path}desk/")["forecast"]["finish"] for e in (main, alone))

    assert shared == expected
