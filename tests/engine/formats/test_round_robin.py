from collections import Counter
from itertools import permutations, product
from random import Random

import pytest

from tests.engine.simulation import by_chance, in_round, meetings, names, play_out, start
from tests.marks import slow
from tournaments.engine.formats.base import SetupError
from tournaments.engine.formats.round_robin import RoundRobin
from tournaments.engine.formats.seeding import bracket_size, first_opponents, seed_order
from tournaments.engine.formats.single_elimination import SingleElimination


def groups_of(state):
    rows = sorted(state.standings(state.stages[0]), key=lambda row: row.record.seed)
    return {row.record.entrant: row.record.group for row in rows}


@pytest.mark.parametrize("count", [*range(2, 34), *slow(range(34, 65))])
def test_each_pair_meets_once(count):
    state = play_out(start(count, RoundRobin()), minutes=1)

    matches = count * (count - 1) // 2
    assert Counter(meetings(state).values()) == {1: matches}
    assert RoundRobin().length(count, None, 1)[:2] == (matches, state.stages[0].minutes_played)


@pytest.mark.parametrize(("count", "groups", "cycles"), [(5, 1, 3), (11, 3, 2), (1024, 200, 1)])
def test_each_pair_in_a_group_meets_once_a_cycle(count, groups, cycles):
    kind = RoundRobin(groups, cycles)

    state = play_out(start(count, kind, tables=count // 3), by_chance(Random(count)))

    group, met = groups_of(state), meetings(state)
    pairs = sum(size * (size - 1) // 2 for size in Counter(group.values()).values())
    assert Counter(met.values()) == {cycles: pairs}
    assert all(group[one] == group[other] for one, other in met)
    assert kind.length(count, None, 1).matches == pairs * cycles


def test_groups_are_snake_seeded():
    state = start(8, RoundRobin(groups=3))

    assert list(groups_of(state).values()) == [1, 2, 3, 3, 2, 1, 1, 2]


def test_the_top_seeds_meet_last():
    assert names(in_round(start(6, RoundRobin()), 5)[0]) == "1 v 2"


@pytest.mark.parametrize("groups", range(2, 9))
def test_a_knockout_keeps_group_mates_apart_at_first(groups):
    for take in range(3, 3 * groups + 1):
        stages = RoundRobin(groups), (SingleElimination(), {"take": take})
        state = play_out(start(3 * groups, *stages), by_chance(Random(take)))

        group, seen = groups_of(state), set()
        for match in state.stages[1].matches:
            if match.called and seen.isdisjoint(match.sides):
                assert group[match.sides[0]] != group[match.sides[1]]
            seen.update(match.sides if match.called else ())


def test_parting_group_mates_leaves_the_byes_with_the_top_seeds():
    seeds = [(name,) for name in ("A1", "B1", "C1", "A2", "B2", "C2")]

    order = SingleElimination().arrange(seeds, {seed: ord(seed[0][0]) for seed in seeds})

    assert [name for (name,) in order] == ["A1", "B1", "C1", "B2", "C2", "A2"]


@pytest.mark.parametrize(
    ("count", "groups", "message"),
    [
        (65, 1, "A group holds at most 64 entries. Play Swiss, or split the 65 into 2 groups"),
        (5, 3, "3 groups need at least 6 entries, not 5."),
    ],
)
def test_impossible_groups_are_refused(count, groups, message):
    with pytest.raises(SetupError, match=message) as refusal:
        RoundRobin(groups).check(count)

    assert refusal.value.option == "groups"


def clashes(order):
    """Whether group-mates meet first, or a group's top two are in one half."""
    size = bracket_size(len(order))
    top_half = {order[seed - 1] for seed in seed_order(size)[: size // 2] if seed <= len(order)}
    mates = any(order[a][0] == order[b][0] for a, b in first_opponents(len(order)).items())
    seconds = (entrant for entrant in order if entrant[1] == 1)
    return mates or any((each in top_half) == ((each[0], 0) in top_half) for each in seconds)


@pytest.mark.parametrize("seed", range(4))
def test_group_mates_are_kept_apart_wherever_swapping_equal_places_allows(seed):
    chance = Random(seed)
    for _ in range(100):
        sizes = [chance.choice([1, 2, 3, 4, 4]) for _ in range(chance.randint(3, 5))]
        places = [[(g, p) for g, size in enumerate(sizes) if p < size] for p in range(4)]
        seeds = [each for place in places for each in chance.sample(place, len(place))]
        seeds = seeds[: chance.randint(3, 12)]

        order = SingleElimination().arrange(seeds, {each: each[0] for each in seeds})

        assert ([p for _, p in order], set(order)) == ([p for _, p in seeds], set(seeds))
        if clashes(order):
            ways = (permutations([each for each in seeds if each[1] == p]) for p in range(4))
            assert all(clashes(sum(way, ())) for way in product(*ways))
