"""Call ready matches to free tables."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import replace
from itertools import count

from tournaments.engine.fixtures import chain_lengths
from tournaments.engine.planning.breaks import before_any_break
from tournaments.engine.planning.state import StageState, TournamentState
from tournaments.engine.results import GameResult, MatchState


def call_tables(state: TournamentState) -> TournamentState:
    playing = [match for match in state.matches() if match.status == "playing"]
    busy = {entry for match in playing for entry in _occupies(state, match)}
    most = state.tables or len(state.entries) + len(state.closed_tables)
    numbers = {*range(1, most + 1), *(() if state.tables else state.pins.values())}
    numbers -= state.closed_tables | state.share.taken
    free = sorted(numbers - {match.table for match in playing})

    for stage in state.stages:
        playable = _playable(stage)
        if state.share.people:
            playable = {key: match for key, match in playable.items() if not state.held_up(match)}
        to_call = before_any_break(state, stage, playable)
        elsewhere = {key: match for key, match in to_call.items() if match.venue and state.tables}
        here = {key: match for key, match in to_call.items() if key not in elsewhere}
        ready = _most_urgent_first(state, stage, here, busy) if free else []
        changed = [_at(ready[at], table) for at, table in _seat(state, ready, busy, free).items()]
        if state.share.calls_elsewhere:
            changed += _beyond_the_hall(state, elsewhere.values(), busy)
        seated = {match.key for match in changed}
        changed += [
            replace(match, status="ready" if is_ready else "waiting")
            for match in stage.matches
            if (is_ready := match.key in playable and busy.isdisjoint(_needs(state, match)))
            != (match.status == "ready")
            and match.key not in seated
        ]
        if changed:
            state = state.with_stage(stage.with_matches(changed))
    return state


def unseat(state: TournamentState, must_move: Callable[[MatchState], bool]) -> TournamentState:
    """Take matches from their tables. They keep their games, and wait to be called again."""
    for stage in state.stages:
        moved = [match for match in stage.matches if match.status == "playing" and must_move(match)]
        waiting = (replace(match, status="waiting", table=None) for match in moved)
        state = state.with_stage(stage.with_matches(waiting)) if moved else state
    return state


def _at(match: MatchState, table: int) -> MatchState:
    games = (*match.games, GameResult()) if all(g.ended for g in match.games) else match.games
    return replace(match, status="playing", table=table, games=games)


def _beyond_the_hall(
    state: TournamentState, matches: Iterable[MatchState], busy: set[str]
) -> Iterator[MatchState]:
    """Call matches at other venues, to numbers after the hall's last. Their teams join `busy`."""
    taken = state.share.taken | {match.table for match in state.playing()}
    numbers = (number for number in count((state.tables or 0) + 1) if number not in taken)
    for match in matches:
        if busy.isdisjoint(_needs(state, match)):
            busy.update(_occupies(state, match))
            yield _at(match, next(numbers))


def _needs(state: TournamentState, match: MatchState) -> Collection[str]:
    """Who must be free: its entries and, where stand-ins move between entries, its people."""
    return (*match.entries, *state.people(match)) if state.stand_ins else match.entries


def _occupies(state: TournamentState, match: MatchState) -> Collection[str]:
    """Who cannot be at another table while this match is played."""
    if state.stand_ins:
        return _needs(state, match)
    return [each for entry in match.entries for each in (entry, *state.twins.get(entry, ()))]


def _playable(stage: StageState) -> dict[str, MatchState]:
    """The matches that need only a table and their teams. Nothing after a hold is called."""
    doubtful = {*stage.in_doubt, *(match.key for match in stage.matches if match.status == "held")}
    if doubtful:
        doubtful |= stage.dependents(doubtful)
    return {
        match.key: match
        for match in stage.matches
        if match.status in ("waiting", "ready")
        and match.published
        and match.timing.due
        and None not in match.sides
        and (match.key not in doubtful or match.called)
    }


def _most_urgent_first(
    state: TournamentState, stage: StageState, playable: dict[str, MatchState], busy: set[str]
) -> list[MatchState]:
    """The longest chain of matches after it goes first: in a bracket, or in a team's schedule."""
    ready = [match for match in playable.values() if busy.isdisjoint(_needs(state, match))]
    if len(ready) < 2:
        return ready
    if any(match.fixture.feeds for match in stage.matches):
        chains = chain_lengths(match.fixture for match in stage.matches)
        return sorted(ready, key=lambda match: -chains[match.key])
    left = Counter(entry for match in playable.values() for entry in match.entries)
    ready.sort(key=lambda match: -sum(map(left.__getitem__, match.entries)))
    # Where more than one night is due, the earlier is played first.
    return sorted(ready, key=lambda match: match.timing.at or 0)


def _seat(
    state: TournamentState, ready: list[MatchState], busy: set[str], free: list[int]
) -> dict[int, int]:
    """Tables by index in `ready`. Those who are seated join `busy`; their tables leave `free`."""
    pins = {
        entry: table
        for entry, table in state.pins.items()
        if table not in state.closed_tables and table <= (state.tables or table)
    }
    # A pin comes before a format's wish for a table.
    spoken_for = {pins[entry] for match in ready for entry in match.entries if entry in pins}
    seated: dict[int, int] = {}
    anywhere: list[int] = []
    allowed = state.calls_allowed(len(free))
    for index, match in enumerate(ready):
        if len(anywhere) + len(seated) == allowed:
            break
        if not busy.isdisjoint(_needs(state, match)):
            continue
        pinned = [pins[entry] for entry in match.entries if entry in pins]
        wanted: Collection[int | None] = pinned or {match.fixture.table} - spoken_for
        table = next((each for each in wanted if each in free), None)
        if table is not None:
            seated[index] = table
            free.remove(table)
        elif pinned:
            continue
        else:
            anywhere.append(index)
        busy.update(_occupies(state, match))

    # Others get a table that somebody is pinned to, or wants, only when no other is free.
    free.sort(key={*pins.values(), *state.share.wanted}.__contains__)
    seated |= zip(anywhere, free, strict=False)
    del free[: len(anywhere)]
    return seated
