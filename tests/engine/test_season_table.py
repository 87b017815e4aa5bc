import pytest

from tournaments.engine.season_table import Result, Scheme, season_table


def ranks(scheme, events):
    return [
        (row.rank, row.who, row.points, row.on_tie_break) for row in season_table(scheme, events)
    ]


def test_only_the_best_results_count():
    events = [{"a": 3}, {"a": 1}, {}, {"a": 9}, {"a": 3}]
    (row,) = season_table(Scheme([10, 6, 4], points_for_playing=1, best=2), events)
    assert row.points == 14
    assert row.results == (
        Result(3, 4, True),
        Result(1, 10, True),
        None,
        Result(9, 1, False),
        Result(3, 4, False),
    )


@pytest.mark.parametrize(
    ("tie_break", "order"),
    [("best_places", "abc"), ("all_points", "bca"), ("latest_event", "cba")],
)
def test_each_tie_break_orders_those_level_on_points(tie_break, order):
    events = [{"a": 1, "b": 2, "c": 2}, {"a": 3, "b": 2, "c": 4}, {"b": 3, "c": 2}]
    scheme = Scheme([8, 6, 4, 2], best=2, tie_break=tie_break)
    assert ranks(scheme, events) == [(rank, who, 12, True) for rank, who in enumerate(order, 1)]


def test_those_whom_nothing_sets_apart_share_a_rank():
    events = [{"a": 1, "b": 2, "c": 3}, {"a": 2, "b": 1, "c": 3}]
    expected = [(1, "a", 8, False), (1, "b", 8, False), (3, "c", 0, False)]
    assert ranks(Scheme([5, 3]), events) == expected
