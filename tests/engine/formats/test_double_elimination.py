from collections import Counter
from fractions import Fraction
from random import Random

import pytest

from tests.engine.simulation import (
    by_chance,
    entry_ids,
    find,
    finish,
    names,
    play_out,
    play_sitting,
    played,
    ranks,
    start,
    tables,
)
from tournaments.engine.fixtures import Feed
from tournaments.engine.formats.base import Field
from tournaments.engine.formats.double_elimination import DoubleElimination


@pytest.mark.parametrize("count", [*range(2, 65), 129, 1024])
def test_nobody_is_out_before_two_losses(count):
    state = play_out(
        start(count, DoubleElimination(), tables=max(4, count // 4)), by_chance(Random(count))
    )

    reset = state.stages[0].matches[-1].status == "finished"
    losses = [row.record.losses for row in state.standings(state.stages[0])]
    assert len(played(state)) == 2 * count - 2 + reset
    assert losses == [reset] + [2] * (count - 1)
    assert [rank for rank, _ in ranks(state)[:3]] == [1, 2, 3][:count]


def expected_rematches(count):
    """By losers' round, exactly, if every match is a coin flip.

    Only a winners' match can be repeated before the final. Its two teams go their own ways, by
    separate flips, until they are in one match again.
    """
    fixtures = DoubleElimination().draw(Field(tuple((entry,) for entry in entry_ids(count))))
    leads_to = {feed: fixture for fixture in fixtures for feed in fixture.feeds}

    def losers_path(dropped_from):
        path = [leads_to[Feed(dropped_from.key, "loser")]]
        while path[-1].section.name == "losers":
            path.append(leads_to[Feed(path[-1].key, "winner")])
        return path

    expected = Counter()
    for first in (fixture for fixture in fixtures if fixture.section.name == "winners"):
        loser, later, flips = losers_path(first), first, 0
        while (later := leads_to[Feed(later.key, "winner")]).section.name == "winners":
            flips += 1
            winner = losers_path(later)
            again = next(fixture for fixture in winner if fixture in loser)
            wins = winner.index(again) + loser.index(again)
            expected[again.round] += Fraction(1, 2 ** (flips + wins))
    return expected


@pytest.mark.parametrize(
    ("count", "mean", "first_round"),
    [(8, 0.625, 3), (16, 0.75, 4), (32, 0.734375, 5), (64, 0.70263671875, 7)],
)
def test_rematches_are_few_and_late(count, mean, first_round):
    expected = expected_rematches(count)

    assert expected.total() == mean <= 0.77
    assert min(expected) == first_round


@pytest.mark.parametrize("count", [128, 256, 512, 1024])
def test_rematches_stay_few_in_large_brackets(count):
    assert expected_rematches(count).total() < 0.71


def test_the_unbeaten_team_gets_a_second_final():
    state = finish(finish(start(2, DoubleElimination()), "winners.1.1", 1), "final.2.1", 1)

    assert tables(state) == {1: "2 v 1"}
    assert ranks(finish(state, "reset.3.1", 0)) == [(1, "2"), (2, "1")]


def test_without_a_reset_the_final_decides():
    state = finish(start(2, DoubleElimination(reset=False)), "winners.1.1", 0)

    state = finish(state, "final.2.1", 1)

    assert (state.finished, ranks(state)) == (True, [(1, "2"), (2, "1")])


def test_a_team_that_drops_opposite_a_bye_goes_on_and_an_undecided_side_is_no_bye():
    state = start(3, DoubleElimination())
    assert (find(state, "losers.1.1").status, names(find(state, "losers.1.1"))) == (
        "waiting",
        "- v ?",
    )

    state = play_sitting(state)

    assert find(state, "losers.1.1").status == "bye"
    assert (find(state, "losers.2.1").status, names(find(state, "losers.2.1"))) == (
        "waiting",
        "? v 3",
    )


def test_61_teams_can_need_13_games_in_a_row():
    assert DoubleElimination().length(61, None, 60) == (121, 13, 2, 13)


def test_round_names():
    kind = DoubleElimination()

    assert [kind.round_name(match.fixture, 2) for match in start(4, kind).matches()][1:] == [
        "Winners’ round 1",
        "Winners’ final",
        "Losers’ round 1",
        "Losers’ final",
        "Grand final",
        "Deciding final",
    ]
