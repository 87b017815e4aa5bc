import pytest

from tests.engine.simulation import advance, find, finish, record, start, tables
from tournaments.engine.fixtures import Fixture
from tournaments.engine.formats.single_elimination import SingleElimination
from tournaments.engine.results import GameResult, MatchState, Outcome

IN_PLAY = GameResult()


def game(first, second):
    return GameResult(int(second > first), (first, second))


@pytest.mark.parametrize(
    ("aggregate", "games", "outcome"),
    [
        (3, [game(500, 0), game(500, 0)], None),
        (3, [game(500, 490), game(500, 490), game(100, 500)], Outcome(1, (1100, 1480), 3)),
        (3, [game(500, 400), game(500, 400), game(300, 500)], Outcome(0, (1300, 1300), 3)),
        (2, [game(500, 400), game(400, 500)], None),
        (2, [game(500, 400), game(400, 500), game(-40, 500)], Outcome(1, (860, 1400), 3)),
        # The extra game is won as any game is, which may be with fewer points.
        (2, [game(5, 4), game(4, 5), GameResult(0, (1, 9))], Outcome(0, (10, 18), 3)),
        # A correction has made the extra game needless, or has reopened an earlier one.
        (2, [game(500, 300), game(400, 500), game(0, 500)], Outcome(0, (900, 800), 2)),
        (2, [IN_PLAY, game(400, 500), game(0, 500)], None),
        (3, [game(500, 0), GameResult(1, forfeit=True)], Outcome(1, (500, 0), 1, forfeit=True)),
    ],
)
def test_points_decide_then_games_won_then_one_more_game(aggregate, games, outcome):
    match = MatchState(Fixture(1, 1, (("1",), ("2",))), games=tuple(games), aggregate=aggregate)

    assert match.outcome == outcome


def test_the_table_is_kept_until_the_match_is_decided():
    state = start(4, (SingleElimination(), {"aggregate": 2}), tables=1)

    for side in (0, 1):
        state = finish(state, "main.1.1", side)
        assert tables(state) == {1: "1 v 4"}

    assert tables(finish(state, "main.1.1", 1)) == {1: "2 v 3"}


def test_a_correction_that_keeps_a_games_winner_can_change_the_matchs():
    state = start(2, (SingleElimination(), {"aggregate": 2}))
    state = finish(finish(state, "main.1.1", 0, low=100), "main.1.1", 1)
    assert (state.finished, find(state, "main.1.1").advanced) == (True, 0)

    def corrected(low):
        return advance(record(state, find(state, "main.1.1"), game(500, low), 0))

    assert find(corrected(400), "main.1.1").advanced == 1
    assert (corrected(300).finished, len(find(corrected(300), "main.1.1").games)) == (False, 3)
