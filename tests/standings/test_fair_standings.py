"""Nobody gains by not being there, and every row says why it stands where it does."""

import pytest

from tests.clients import Event
from tests.running.steps import at_tables, row
from tournaments.models import Tournament
from tournaments.running.queries.snapshot import read_snapshot
from tournaments.standings.queries.round_scores import round_scores
from tournaments.standings.queries.standings import standing_rows

ROTATING = {"format": "rotating", "rounds": 3}


def table(event, stage=1):
    snapshot = read_snapshot(Tournament.objects.get(pk=event.id))
    return snapshot.state.stages[stage - 1], standing_rows(
        snapshot, snapshot.state.stages[stage - 1]
    )


def shown(event):
    _, rows = table(event)
    return [column.key for column in rows[0].columns], {r.name: r.figures for r in rows}


def win_for(event, name, points=(500, 300)):
    """At every table, that entry's side wins, or else the first side."""
    for match in event.matches("playing"):
        scores = points[::-1] if event.ids[name] in match["sides"][1] else points
        event.api.ok("PUT", f"games/{match['game']}/result/", {"scores": list(scores)})
    event.settle()


def forfeit(event, loser, winner):
    match = event.match(loser, winner)
    event.api.ok(
        "PUT", f"games/{match['game']}/result/", {"forfeit": event.sides(match).index(loser)}
    )
    event.settle()


def as_first_released(event):
    Tournament.objects.filter(pk=event.id).update(ranking_version=1)


def one_win_then_home(api):
    event = Event(api, 8, ROTATING)
    event.do("entries/{T8}/leave/")
    win_for(event, "T8", (500, 100))
    event.play_out()
    return event


def test_a_round_missed_by_going_home_is_a_game_not_won(api):
    event = one_win_then_home(api)

    figures, *record = row(event, "T8", "figures", "played", "wins", "missed", "gone_home")
    assert record == [1, 1, 2, True]
    assert (figures["win_share"], figures["points_a_game"]) == (0.3333, 166.6667)
    stage, rows = table(event)
    cells = round_scores(stage, rows).by_entrant[(event.ids["T8"],)]
    assert cells == ["Won 500 to 100", "Missed", "Missed"]


def test_an_event_started_under_the_first_release_keeps_its_order(api):
    event = one_win_then_home(api)

    as_first_released(event)

    assert row(event, "T8", "rank", "missed") == (1, 0)
    assert "forfeits" not in api.get(event.path)["stages"][0]["tie_breaks"]


def test_a_draft_from_the_first_release_starts_under_todays_rules(api):
    event = Event(api, 4, "swiss", start=False)
    as_first_released(event)

    event.do("start/")

    order = ["wins", "opponents_wins", "forfeits", "point_difference", "points_for"]
    assert api.get(event.path)["stages"][0]["tie_breaks"] == order


def test_a_round_missed_by_coming_late_is_a_game_not_won(api):
    event = Event(api, 7, ROTATING)
    event.play_sitting()
    event.add({"name": "Late"})
    event.play_sitting()
    win_for(event, "Late")

    figures, *record = row(event, "Late", "figures", "played", "wins", "missed")
    assert (record, figures["win_share"]) == ([1, 1, 2], 0.3333)


@pytest.mark.parametrize(("skipped", "missed"), [([2], 0), ([2, 3], 1)])
def test_only_the_first_round_skipped_by_choice_is_free(api, skipped, missed):
    event = Event(api, 8, ROTATING)
    for number in skipped:
        event.do("entries/{T1}/rest/", {"round": number})

    event.play_out()

    assert row(event, "T1", "missed") == (missed,)


def test_a_turn_to_sit_out_is_not_a_missed_round(api):
    event = Event(api, 6, ROTATING)

    event.play_out()

    assert {(each["played"], each["missed"]) for each in event.standings()} == {(2, 0)}


def test_a_forfeit_does_not_keep_an_average(api):
    event = Event(api, 4, {"format": "rotating", "rounds": 2, "tie_breaks": ["points_a_game"]})
    win_for(event, "T1")

    event.do("entries/{T1}/withdraw/")

    assert row(event, "T1", "figures") == ({"points_a_game": 250.0},)


def test_a_dropouts_matches_are_all_forfeits_until_it_is_back(api):
    event = Event(api, 4, "round_robin")
    event.beat("T4", "T1")
    event.do("entries/{T4}/withdraw/")

    assert row(event, "T4", "wins", "forfeits", "points_for") == (0, 3, 0)
    assert row(event, "T1", "wins", "losses", "points_for") == (1, 0, 0)
    event.do("entries/{T4}/reinstate/")
    assert row(event, "T4", "wins", "forfeits", "points_for") == (1, 0, 500)


def test_one_that_played_half_its_matches_keeps_them(api):
    event = Event(api, 3, "round_robin", tables=1)
    event.play_sitting()
    assert row(event, "T2", "wins") == (1,)

    event.do("entries/{T2}/withdraw/")

    assert row(event, "T2", "wins", "forfeits", "points_for") == (1, 1, 500)


def test_two_dropouts_who_met_both_lose(api):
    event = Event(api, 4, "round_robin")
    event.beat("T1", "T4")
    event.do("entries/{T1}/withdraw/")
    event.do("entries/{T4}/withdraw/")

    assert [row(event, name, "wins", "losses") for name in ("T1", "T4")] == [(0, 3), (0, 3)]


def test_a_forfeit_protects_nobodys_point_difference(api):
    event = Event(api, 4, {"format": "swiss", "rounds": 1})
    event.beat("T1", "T3", (500, -200))
    forfeit(event, "T4", "T2")

    assert event.ranks()[2:] == [(3, "T3"), (4, "T4")]
    assert row(event, "T3", "why") == (
        "Above T4 on fewer forfeits (0 to 1), being level on wins and opponents' wins.",
    )


@pytest.mark.parametrize("kind", ["swiss", "round_robin", "single_elimination", "open_play"])
def test_an_entry_that_left_without_playing_ranks_last(api, kind):
    event = Event(api, 5, kind)
    idle = (set(event.ids) - at_tables(event)).pop() if kind != "single_elimination" else "T1"
    event.do(f"entries/{event.ids[idle]}/withdraw/")
    event.play_sitting()

    *_, above, last = event.standings()
    assert (last["name"], last["rank"], last["placed_by"]) == (idle, 5, "left")
    assert above["why"] == f"Above {idle}, who left without playing."


def test_after_groups_a_place_is_among_those_who_have_not_withdrawn(api):
    groups, cut = {"format": "round_robin", "groups": 2}, {"format": "round_robin", "take": 4}
    event = Event(api, 8, groups, cut)
    event.play_sitting()
    event.play_sitting()
    event.do("entries/{T1}/withdraw/")
    event.play_sitting()

    places = {each["name"]: each["group_rank"] for each in event.standings(1) if each["group"] == 1}
    assert places == {"T4": 1, "T5": 2, "T8": 3, "T1": 4}
    assert {each["name"] for each in event.standings(2)} == {"T2", "T3", "T4", "T5"}


def test_leaving_after_the_cut_does_not_move_the_table_before_it(api):
    groups, cut = {"format": "round_robin", "groups": 2}, {"format": "round_robin", "take": 4}
    event = Event(api, 8, groups, cut)
    for _ in range(3):
        event.play_sitting()
    before = event.ranks(1)

    event.do("entries/{T1}/withdraw/")
    event.do("entries/{T5}/withdraw/")

    assert (event.ranks(1), event.matches("held")) == (before, [])


def test_the_figure_that_ranked_a_row_is_shown_and_named(api):
    event = Event(api, 4, {"format": "swiss", "rounds": 2})
    event.beat("T1", "T3", (500, 490))
    event.beat("T2", "T4", (500, 100))
    event.beat("T1", "T2", (500, 480))
    event.beat("T3", "T4", (500, 495))

    assert shown(event) == (
        ["point_difference"],
        {"T1": ("+30",), "T2": ("+380",), "T3": ("−5",), "T4": ("−405",)},
    )
    assert [each["why"] for each in event.standings()] == [
        "Above T2 on wins (2 to 1).",
        "Above T3 on point difference (+380 to −5), "
        "being level on wins, opponents' wins and forfeits.",
        "Above T4 on wins (1 to 0).",
        "",
    ]


def test_head_to_head_gets_a_column_once_it_places_a_row(api):
    event = Event(api, 4, "round_robin")
    for winner, loser in ["14", "23", "13", "42", "21", "34"]:
        event.beat(f"T{winner}", f"T{loser}")

    columns, figures = shown(event)
    assert (columns, figures["T2"], figures["T1"]) == (
        ["head_to_head", "point_difference"],
        ("1", "+200"),
        ("0", "+200"),
    )
    assert row(event, "T2", "why") == ("Above T1 on head to head (1 to 0), being level on wins.",)


def test_averages_that_differ_never_read_alike(api):
    event = Event(api, 4, {"format": "rotating", "rounds": 3, "tie_breaks": ["points_a_game"]})
    for points in ((501, 500), (500, 499), (500, 499)):
        win_for(event, "T1", points)

    _, figures = shown(event)
    assert sorted(figures.values()) == [("499.7",), ("499.7",), ("499.7",), ("500.3",)]


def test_a_knockout_says_how_far_each_got(api):
    event = Event(api, 4, "double_elimination")
    event.play_sitting()
    event.play_sitting()

    assert shown(event)[1] == {
        "T1": ("In the grand final, unbeaten",),
        "T2": ("In the losers’ final",),
        "T3": ("In the losers’ final",),
        "T4": ("Lost losers’ round 1",),
    }
    assert row(event, "T2", "why") == (
        "Shares the place with T3, being level on how far they got.",
    )


def test_each_rounds_score_can_be_downloaded(api):
    event = Event(api, 3, {"format": "swiss", "rounds": 2})
    event.beat("T1", "T2", (500, -40))
    forfeit(event, "T3", "T1")

    assert [list(each.values())[1:] for each in api.get(f"{event.path}export/rounds.json")] == [
        ["T1", None, "Won 500 to −40", "Won by forfeit"],
        ["T2", None, "Lost −40 to 500", "Bye"],
        ["T3", None, "Bye", "Forfeited"],
    ]
