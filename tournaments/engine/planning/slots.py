"""Carry results through one stage: fill slots, give byes and walkovers, hold what cannot move."""

from dataclasses import replace

from tournaments.engine.fixtures import NOBODY, EntryId
from tournaments.engine.planning.buy_backs import with_offer
from tournaments.engine.planning.state import StageState
from tournaments.engine.results import GameResult, MatchState, Status


def settle(stage: StageState, withdrawn: frozenset[EntryId]) -> StageState:
    settled: dict[str, MatchState] = {}
    for stored in stage.matches:
        if _stands(stored):
            settled[stored.key] = stored
            continue
        # A called match keeps its sides for good: a score never moves to another team.
        seated = stored if stored.called else _seated(stage, stored, settled)
        judged = _never_played(seated) if stage.stopped else None
        judged = judged or _judged(seated, withdrawn)
        match = with_offer(stage.format, seated, judged, settled, withdrawn)
        if match is not seated and _changes_who_went_on(seated, match):
            match = _held_if_built_on(stage, seated, match)
        settled[match.key] = match
    return replace(stage, matches=tuple(settled.values()))


def _stands(match: MatchState) -> bool:
    """Whether it was played and nothing about it is in question, as with most of a stage."""
    if match.status != "finished" or match.buy_back or match.ruling is not None:
        return False
    played = match.called and match.published and match.outcome is not None
    return played and match.accepted == match.outcome


def _seated(stage: StageState, match: MatchState, settled: dict[str, MatchState]) -> MatchState:
    if match.sides == match.fixture.sources:
        return match
    sides = stage.format.seat(match.fixture, settled)
    if sides == match.sides:
        return match
    return MatchState(
        match.fixture,
        match.best_of,
        sides=sides,
        published=match.published,
        id=match.id,
        aggregate=match.aggregate,
        timing=match.timing,
        venue=match.venue,
    )


def _never_played(match: MatchState) -> MatchState | None:
    """The match voided, if its stage stopped before it was called or given as a walkover."""
    if match.called or match.absent or NOBODY in match.sides or not match.published:
        return None
    if match.accepted or match.ruling is not None:
        match = replace(match, accepted=None, ruling=None)
    return _at(match, "void")


def _judged(match: MatchState, withdrawn: frozenset[EntryId]) -> MatchState:
    """The match as it would stand if nothing had been built on it."""
    if None in match.sides or not match.published:
        return _at(match, "waiting")
    if NOBODY in match.sides:
        return _at(match, "bye" if any(match.sides) else "void")

    if withdrawn and match.outcome is None and not withdrawn.isdisjoint(match.entries):
        left = (at for at, side in enumerate(match.sides) if not withdrawn.isdisjoint(side or ()))
        match = replace(match, absent=tuple(sorted({*left, *match.absent})))
    if outcome := match.outcome:
        # A ruling is spent once the games agree with it.
        agrees = match.ruling is not None and match.ruling == outcome.winner
        if agrees and replace(match, ruling=None).outcome:
            match = replace(match, ruling=None)
        if match.accepted != outcome:
            return replace(match, accepted=outcome, status="finished", affected=())
        return _at(match, "finished")

    if match.accepted:
        match = replace(match, accepted=None)
    if match.absent:
        return _at(match, "void")
    if match.status == "playing":
        between_games = all(game.ended for game in match.games)
        return replace(match, games=(*match.games, GameResult())) if between_games else match
    if match.table is not None:
        match = replace(match, table=None)
    # Which of these two it is depends on the rest of the hall: see `call_tables`.
    return match if match.status == "ready" else _at(match, "waiting")


def _at(match: MatchState, status: Status) -> MatchState:
    return match if match.status == status else replace(match, status=status, affected=())


def _changes_who_went_on(before: MatchState, after: MatchState) -> bool:
    now = after.sent_on
    return any(side is not None and side != now[who] for who, side in before.sent_on.items())


def _held_if_built_on(stage: StageState, before: MatchState, after: MatchState) -> MatchState:
    later = stage.dependents([before.key])
    called = [match.key for match in stage.matches if match.called and match.key in later]
    if not called:
        return after
    return replace(before, status="held", affected=tuple((stage.number, key) for key in called))
