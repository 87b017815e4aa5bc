"""Play tournaments through the pure code, checking the hall after every plan."""

from collections import Counter
from dataclasses import replace

from tournaments.engine.planning import buy_backs
from tournaments.engine.planning.plan import plan
from tournaments.engine.planning.state import StageState, TournamentState
from tournaments.engine.results import GameResult


def entry_ids(count):
    """Entries named by seed: "1" is the top one."""
    return tuple(str(seed) for seed in range(1, count + 1))


def start(count, *stages, **settings):
    """Each stage is a format, or a format with a dict of stage settings."""
    pairs = [stage if isinstance(stage, tuple) else (stage, {}) for stage in stages]
    states = tuple(StageState(n, kind, **more) for n, (kind, more) in enumerate(pairs, start=1))
    return advance(TournamentState(entry_ids(count), states, **settings))


def advance(state):
    state = plan(state)
    check_hall(state)
    return state


def check_hall(state):
    now = playing(state)
    tables = [match.table for match in now]
    assert len(set(tables)) == len(tables), "a table is booked twice"
    assert all(n == 1 for n in Counter(e for m in now for e in m.entries).values())
    if any(match.status == "ready" for match in state.matches()) and not state.pins:
        assert state.tables is not None
        assert set(tables) >= set(range(1, state.tables + 1)) - state.closed_tables, "idle table"


def playing(state):
    return [match for match in state.matches() if match.status == "playing"]


def find(state, key, stage=1):
    return next(match for match in state.stages[stage - 1].matches if match.key == key)


def record(state, match, result, game=-1):
    """Set the result of one of the match's games, without planning."""
    stage = next(stage for stage in state.stages if any(each is match for each in stage.matches))
    games = list(match.games)
    # A correction does not change when the game ended.
    ended_at = (games[game].ended_at or next_moment(state)) if result.ended else None
    games[game] = replace(result, ended_at=ended_at)
    return state.with_stage(stage.with_matches([replace(match, games=tuple(games))]))


def next_moment(state):
    return 1 + max(game.ended_at or 0 for match in state.matches() for game in match.games)


def win(side, high=500, low=300):
    return GameResult(side, (high, low) if side == 0 else (low, high))


def draw(points=300):
    return GameResult(scores=(points, points), drawn=True)


def better_seed(match):
    first, second = (min(map(int, side)) for side in match.sides)
    return win(0 if first < second else 1)


def by_chance(chance):
    return lambda match: win(
        chance.randrange(2), chance.randint(500, 590), chance.randint(-90, 490)
    )


def play_sitting(state, result=better_seed, minutes=30):
    """Every table finishes its game at the same moment."""
    now = next_moment(state) if playing(state) else None
    for stage in state.stages:
        finished = [
            replace(match, games=(*match.games[:-1], replace(result(match), ended_at=now)))
            for match in stage.matches
            if match.status == "playing"
        ]
        if stage.begun:
            stage = replace(stage, minutes_played=stage.minutes_played + minutes)
            state = state.with_stage(stage.with_matches(finished))
    return advance(state)


def play_out(state, result=better_seed, minutes=30):
    while not state.finished:
        assert playing(state), "the tournament is stuck"
        state = play_sitting(state, result, minutes)
    return state


def played(state):
    return [match for match in state.matches() if match.status == "finished"]


def ranks(state):
    return [(row.rank, *row.record.entrant) for row in state.standings(state.current_stage)]


def finish(state, key, side, stage=1, game=-1, **scores):
    """Enter or correct one game's result, and plan."""
    return advance(record(state, find(state, key, stage), win(side, **scores), game))


def reopen(state, key, stage=1):
    return advance(record(state, find(state, key, stage), GameResult()))


def withdraw(state, *entries):
    return advance(replace(state, withdrawn=state.withdrawn | set(entries)))


def decide(choice, state, key, stage=1):
    """Answer a hold with `keep` or `replay`, and plan."""
    return advance(choice(state, state.stages[stage - 1], find(state, key, stage)))


def offered(state):
    """The entries whose offers to buy back are open."""
    return [offer.side[0] for offer in buy_backs.offers(state) if offer.status == "offered"]


def answer(state, entry, status):
    return advance(buy_backs.answer(state, [buy_backs.latest_offer(state, entry)], status))


def names(match):
    """Such as "1 v 8", "2+3 v 4+5", "1 v -" for a bye and "1 v ?" while undecided."""
    return " v ".join("?" if side is None else "+".join(side) or "-" for side in match.sides)


def tables(state):
    return {match.table: names(match) for match in playing(state)}


def in_round(state, number, stage=1):
    return [match for match in state.stages[stage - 1].matches if match.fixture.round == number]


def meetings(state):
    """How often each two sides have played."""
    return Counter(frozenset(match.sides) for match in played(state))


def byes(state):
    return Counter(match.entries[0] for match in state.matches() if match.status == "bye")


def setting(state, stage=1, **changes):
    return advance(state.with_stage(replace(state.stages[stage - 1], **changes)))
