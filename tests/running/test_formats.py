"""Each format once through the API and the job."""

from collections import Counter

import pytest

from tests.clients import Event


def test_eleven_teams_on_four_tables(api):
    event = Event(api, 11, tables=4)

    assert event.pairings("bye") == ["T1 v ", "T4 v ", "T5 v ", "T2 v ", "T3 v "]
    assert [(m["table"], *event.sides(m)) for m in event.matches("playing")] == [
        ("1", "T8", "T9"),
        ("2", "T7", "T10"),
        ("3", "T6", "T11"),
        ("4", "T4", "T5"),
    ]
    event.play_out()

    assert len(event.matches("finished")) == 10
    assert [rank for rank, _ in event.ranks()] == [1, 2, 3, 3, 5, 5, 5, 5, 9, 9, 9]
    top = event.standings()[0]
    assert (top["name"], top["wins"], top["byes"], top["points_for"]) == ("T1", 3, 0, 1500)


@pytest.mark.parametrize(
    ("count", "stage", "played"),
    [
        (6, {"format": "single_elimination", "third_place": True}, 6),
        (6, {"format": "double_elimination"}, 10),
        (5, {"format": "round_robin"}, 10),
        (8, {"format": "round_robin", "groups": 2, "cycles": 2}, 24),
        (7, {"format": "swiss", "rounds": 3}, 9),
        (9, {"format": "rotating", "rounds": 4}, 8),
    ],
)
def test_a_format_plays_to_its_end_on_two_tables(api, count, stage, played):
    event = Event(api, count, stage, tables=2)
    event.play_out()

    assert len(event.matches("finished")) == played
    assert event.ranks()[0] == (1, "T1")


def test_an_unneeded_reset_is_void_and_a_needed_one_is_played(api):
    straight, reset = Event(api, 2, "double_elimination"), Event(api, 2, "double_elimination")
    straight.play_out()
    for winner, loser in [("T1", "T2"), ("T2", "T1"), ("T2", "T1")]:
        reset.beat(winner, loser)

    assert [m["status"] for m in straight.matches()] == ["finished", "finished", "void"]
    assert (reset.status, reset.ranks()) == ("finished", [(1, "T2"), (2, "T1")])


def test_a_best_of_three_keeps_its_table_and_adds_up_the_points(api):
    event = Event(api, 2, {"format": "single_elimination", "best_of": 3})
    event.beat("T2", "T1", (510, -40))
    event.beat("T1", "T2", (500, 0))
    assert [(m["table"], len(m["games"]), m["scores"]) for m in event.matches()] == [
        ("1", 3, [1, 1])
    ]

    event.beat("T1", "T2", (520, 100))

    top = event.standings()[0]
    assert (top["wins"], top["points_for"], top["points_against"]) == (1, 980, 610)


def test_swiss_into_a_top_four_with_longer_games_in_the_final(api):
    knockout = {"format": "single_elimination", "take": 4, "final_rules": {"target": 500}}
    event = Event(api, 8, {"format": "swiss", "rounds": 3}, knockout, rules={"target": 300})
    event.play_out()

    targets = [api.get(f"games/{m['game']}/")["rules"]["target"] for m in event.matches()]
    assert targets == [300] * 14 + [500]
    assert {name for _, name in event.ranks()} == {name for _, name in event.ranks(stage=1)[:4]}


def test_a_rotating_night_into_a_play_off_pairs_best_with_worst(api):
    event = Event(
        api, 8, {"format": "rotating", "rounds": 3}, {"format": "single_elimination", "take": 4}
    )
    event.play_out()

    first, second, third, fourth = (name for _, name in event.ranks(stage=1)[:4])
    final = event.matches()[-1]
    assert event.sides(final) == [f"{first}+{fourth}", f"{second}+{third}"]
    assert Counter(rank for rank, _ in event.ranks()) == {1: 2, 2: 2}
    assert api.get(f"games/{final['game']}/")["sides"][0]["players"] == [first, fourth]


@pytest.mark.parametrize(
    "kind", ["single_elimination", "double_elimination", "round_robin", "swiss", "open_play"]
)
def test_two_player_spades_works_in_every_format_but_rotating(api, kind):
    event = Event(api, 4, kind, rules={"preset": "two_player"})
    game = event.matches("playing")[0]["game"]

    sheet = api.ok("PUT", f"games/{game}/hands/1/", {"bids": ["nil", 9], "tricks": [0, 13]})

    assert sheet["scores"] == [100, 94]


@pytest.mark.parametrize(
    ("count", "stages", "detail"),
    [
        (
            4,
            [{"format": "swiss", "rounds": 4}],
            "stages.0.rounds: 4 rounds are more than the opponents",
        ),
        (
            4,
            ["swiss", {"format": "single_elimination", "take": 8}],
            "stages.1.take: A cut of 8 is larger",
        ),
        (3, ["rotating"], "stages.0: Rotating partners takes at least 4 entries, not 3."),
        (65, ["round_robin"], "stages.0.groups: A group holds at most 64 entries. Play Swiss"),
    ],
)
def test_an_impossible_start_is_refused_with_the_cause(api, count, stages, detail):
    event = Event(api, count, *stages, start=False)

    response = event.attempt("start/")

    assert response.status_code == 400
    assert response.json()["detail"].startswith(detail)
    assert event.status == "draft"
