from collections import Counter
from random import Random

import pytest

from tests.engine.simulation import (
    advance,
    by_chance,
    decide,
    find,
    finish,
    names,
    play_out,
    play_sitting,
    played,
    ranks,
    start,
    win,
    withdraw,
)
from tournaments.engine.formats.consolation import CONSOLATION, champions
from tournaments.engine.formats.single_elimination import SingleElimination
from tournaments.engine.planning import director_actions
from tournaments.engine.planning.decisions import keep, replay

WITH_ONE = SingleElimination(consolation=True)


def consoled(state):
    return [names(match) for match in state.matches() if match.fixture.section == CONSOLATION]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("count", [*range(2, 19), 33])
def test_exactly_those_who_lose_their_first_match_enter_and_no_rank_changes(count, seed):
    def result(match):
        return by_chance(Random(f"{seed} {match.key}"))(match)

    state = play_out(start(count, WITH_ONE, tables=3), result)

    first_match = {entry: match for match in reversed(played(state)) for entry in match.entries}
    lost_it = {entry for entry, match in first_match.items() if match.sent_on["loser"] == (entry,)}
    entered = {e for m in state.matches() if m.fixture.section == CONSOLATION for e in m.entries}
    assert entered == (lost_it if count > 2 else set())
    assert ranks(state) == ranks(play_out(start(count, SingleElimination()), result))
    each = Counter(entry for match in played(state) for entry in match.entries).values()
    length = WITH_ONE.length(count, 3, 1)
    assert length.fewest_each == min(each) == (2 if count >= 4 else 1) or count == 3
    assert (max(each) <= length.most_each, len(played(state)) <= length.matches) == (True, True)


def test_it_has_its_own_champion():
    state = play_sitting(play_sitting(start(8, WITH_ONE)))
    assert champions(state.stages[0].matches) == []

    state = play_out(state)

    assert consoled(state) == ["8 v 5", "7 v 6", "5 v 6"]
    assert champions(state.stages[0].matches) == [("5",)]


def test_nobody_is_its_champion_by_byes_alone():
    assert champions(play_out(start(3, WITH_ONE)).stages[0].matches) == []


@pytest.mark.parametrize(("winner", "pairing"), [(0, "- v 5"), (1, "1 v 5")])
def test_one_who_had_a_bye_enters_by_losing_in_the_second_round(winner, pairing):
    state = finish(finish(start(5, WITH_ONE), "main.1.2", 0), "main.2.1", winner)

    assert consoled(state)[0] == pairing


def test_so_does_one_who_had_a_walkover():
    state = finish(withdraw(start(8, WITH_ONE), "8"), "main.1.2", 0)

    assert consoled(finish(state, "main.2.1", 1))[0] == "1 v 5"


def test_the_place_goes_back_when_the_walkover_is_played_after_all():
    state = advance(director_actions.reinstate(withdraw(start(8, WITH_ONE), "8"), "8"))

    assert consoled(play_sitting(state))[0] == "8 v 5"


def test_a_late_entry_has_a_place_in_it():
    state = advance(director_actions.admit(start(7, WITH_ONE), "8"))

    assert consoled(play_sitting(state))[:2] == ["8 v 5", "7 v 6"]


@pytest.mark.parametrize(("choice", "pairing"), [(keep, "4 v 3"), (replay, "1 v 3")])
def test_a_correction_is_held_for_it_too(choice, pairing):
    state = finish(play_sitting(start(4, WITH_ONE)), "main.1.1", 1)

    assert find(state, "main.1.1").affected == ((1, "main.2.1"), (1, "consolation.1.1"))
    assert consoled(decide(choice, state, "main.1.1")) == [pairing]


def test_one_who_is_in_it_and_plays_for_third_place_is_at_one_table_at_a_time():
    kind = SingleElimination(third_place=True, consolation=True)

    state = play_out(start(5, kind), lambda match: win(1))

    assert Counter(entry for match in played(state) for entry in match.entries)["1"] == 3
