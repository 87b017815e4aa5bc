from dataclasses import replace
from itertools import permutations

from tests.engine.simulation import entry_ids
from tournaments.engine.fixtures import NOBODY, Fixture
from tournaments.engine.formats.rotating import Rotating
from tournaments.engine.formats.round_robin import RoundRobin
from tournaments.engine.formats.swiss import Swiss
from tournaments.engine.results import GameResult, MatchState
from tournaments.engine.standings import standings


def beat(winner, loser, scores=(500, 300), forfeit=False, group=None):
    """Each side is a string of one-digit entries."""
    sides = (tuple(winner), tuple(loser))
    game = GameResult(0, scores, forfeit)
    return MatchState(Fixture(1, 1, sides, group=group), 1, "finished", sides, games=(game,))


def bye(entry):
    sides = ((entry,), NOBODY)
    return MatchState(Fixture(1, 1, sides), status="bye", sides=sides)


def rank(count, matches, kind=RoundRobin, tie_breaks=None, **settings):
    entrants = [(entry,) for entry in entry_ids(count)]
    return standings(entrants, matches, tie_breaks or kind.tie_breaks, bye=kind.bye, **settings)


def order(rows):
    return [(row.record.entrant[0], row.placed_by) for row in rows]


def test_a_circle_of_wins_ranks_the_same_in_any_order_of_entry():
    circle = [beat("1", "2", (500, 490)), beat("2", "3", (500, 100)), beat("3", "1", (500, 400))]

    for matches in permutations(circle):
        assert order(rank(3, matches)) == [(entry, "point_difference") for entry in "213"]


def test_head_to_head_comes_before_points():
    matches = [beat("2", "1", (500, 499)), beat("1", "3", (500, 0)), beat("2", "4"), beat("1", "4")]

    assert order(rank(4, matches))[:2] == [("2", "head_to_head"), ("1", "head_to_head")]


def test_head_to_head_is_applied_again_to_those_who_stay_tied():
    # All four have 2 wins. Among themselves 1 and 2 have two, and 3 and 4 one.
    among = [beat(*pair) for pair in ("21", "13", "14", "23", "42", "34")]
    outside = [beat("3", "5"), beat("4", "5", (900, 0))]

    assert order(rank(5, among + outside))[:4] == [(entry, "head_to_head") for entry in "2134"]


def test_the_seed_is_the_last_resort_unless_ranks_are_shared():
    matches = [beat("2", "3"), beat("1", "4")]

    assert order(rank(4, matches)) == [(entry, "seed") for entry in "1234"]
    assert [row.rank for row in rank(4, matches, share_ranks=True)] == [1, 1, 3, 3]


def test_the_organizer_can_put_points_first():
    matches = [beat("1", "2", (200, 100)), beat("3", "4", (500, 480))]

    assert order(rank(4, matches, tie_breaks=["points_for"]))[1] == ("4", "points_for")


def test_swiss_ties_go_to_the_team_with_the_stronger_opponents():
    matches = [beat("1", "4", (900, 0)), beat("2", "3"), beat("3", "5")]

    assert order(rank(5, matches, Swiss))[2] == ("1", "opponents_wins")


def test_a_bye_is_a_win_in_swiss_only():
    def line(kind):
        record = rank(1, [bye("1")], kind)[0].record
        return record.wins, record.byes, record.played, record.points_for

    assert [line(Swiss), line(Rotating), line(RoundRobin)] == [(1, 1, 0, 0), (0, 1, 0, 0), (0,) * 4]


def test_a_forfeit_has_no_points_and_counts_head_to_head():
    rows = rank(3, [beat("2", "1", (120, 340), forfeit=True), beat("1", "3")])

    assert order(rows)[0] == ("2", "head_to_head")
    assert [(row.record.played, row.record.points_for) for row in rows[:2]] == [(1, 0), (2, 500)]


def test_zero_and_negative_scores_are_scores_and_the_winner_may_have_fewer_points():
    winner, loser = (row.record for row in rank(2, [beat("2", "1", (-1, 0))]))

    assert (winner.entrant, winner.wins, winner.points_for) == (("2",), 1, -1)
    assert (loser.played, loser.points_for, loser.point_difference) == (1, 0, 1)


def test_a_game_in_play_counts_for_nothing():
    in_play = replace(beat("2", "1"), status="playing", games=(GameResult(None, (340, 120)),))

    assert rank(2, [in_play]) == rank(2, [])


def test_sitting_out_neither_helps_nor_hurts():
    matches = [beat("12", "34"), bye("5"), beat("15", "34"), bye("2")]

    assert order(rank(5, matches, Rotating))[:3] == [("1", "seed"), ("2", "seed"), ("5", "seed")]


def test_bonus_and_penalty_wins_count():
    rows = rank(2, [beat("1", "2")], bonus={("1",): -1, ("2",): 1})

    assert [(row.record.entrant, row.record.wins) for row in rows] == [(("2",), 1), (("1",), 0)]


def test_group_winners_rank_above_runners_up_and_a_larger_group_is_no_advantage():
    large = [beat(*pair, group=1) for pair in ("14", "15", "45")]

    rows = rank(5, [*large, beat("2", "3", (500, 200), group=2)])

    assert [(row.rank, row.group_rank, *row.record.entrant) for row in rows] == [
        (1, 1, "2"),
        (2, 1, "1"),
        (3, 2, "4"),
        (4, 2, "3"),
        (5, 3, "5"),
    ]
