from itertools import permutations

from tests.clients import Event
from tests.running.steps import HAND, row


def test_a_circle_of_wins_ranks_the_same_in_whatever_order_it_was_entered(api):
    results = [("T1", "T2", (500, 400)), ("T2", "T3", (500, 100)), ("T3", "T1", (500, 300))]
    event = Event(api, 3, "round_robin")
    event.play_out()

    for order in permutations(results):
        for winner, loser, points in order:
            event.beat(loser, winner, correcting=True)
            event.beat(winner, loser, points, correcting=True)
        assert [(each["name"], each["placed_by"]) for each in event.standings()] == [
            ("T2", "point_difference"),
            ("T1", "point_difference"),
            ("T3", "point_difference"),
        ]


def test_zero_and_negative_scores_are_scores(api):
    event = Event(api, 2, "round_robin")

    event.beat("T2", "T1", (0, -1))

    (match,) = event.matches("finished")
    assert dict(zip(event.sides(match), match["scores"], strict=True)) == {"T1": -1, "T2": 0}
    assert row(event, "T2", "rank", "wins", "points_for", "points_against") == (1, 1, 0, -1)


def test_the_winner_can_be_the_side_with_fewer_points(api):
    event = Event(api, 2)

    api.ok("PUT", f"games/{event.matches()[0]['game']}/result/", {"scores": [9, 1], "winner": 1})
    event.settle()

    assert row(event, "T2", "rank", "points_for") == (1, 1)


def test_unfinished_games_count_for_nothing(api):
    event = Event(api, 4, "round_robin")

    api.ok("PUT", f"games/{event.matches('playing')[0]['game']}/hands/1/", HAND)

    assert {(each["played"], each["points_for"]) for each in event.standings()} == {(0, 0)}


def test_changing_the_tie_breaks_ranks_again(api):
    event = Event(api, 3, "round_robin")
    event.play_out()
    event.beat("T2", "T3", (900, 0), correcting=True)

    event.do("stages/1/", {"tie_breaks": ["points_for", "wins"]}, "PATCH")

    assert event.ranks() == [(1, "T2"), (2, "T1"), (3, "T3")]


def test_swiss_gives_no_second_bye_and_makes_no_rematch(api):
    event = Event(api, 7, {"format": "swiss", "rounds": 6})
    event.play_out()

    assert sorted(each["byes"] for each in event.standings()) == [0, 1, 1, 1, 1, 1, 1]
    assert len({frozenset(event.sides(match)) for match in event.matches("finished")}) == 18


def test_a_team_that_drops_opposite_a_bye_goes_on_and_undecided_is_no_bye(api):
    event = Event(api, 5, "double_elimination")
    event.beat("T4", "T5")

    assert [m["status"] for m in event.matches() if "T5" in event.sides(m)] == [
        "finished",
        "bye",
        "waiting",
    ]
    event.play_out()
    assert [each["losses"] for each in event.standings()] == [0, 2, 2, 2, 2]
