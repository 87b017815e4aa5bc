"""The moments at which a tournament changes with no write to say so."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from tournaments.engine.planning.state import TournamentState
from tournaments.models import Tournament
from tournaments.running.queries.snapshot import Snapshot


def stage_deadlines(snapshot: Snapshot, state: TournamentState) -> Iterator[datetime]:
    """When the stage in play will stop, unless something changes. Nothing moves an `ends_at`."""
    stage = state.current_stage
    row, limit = snapshot.stages[stage.number - 1], stage.format.minutes_limit()
    time_is_up = limit is not None and stage.minutes_played >= limit
    if state.ended or stage.stopped or time_is_up or not stage.begun:
        return
    if row.ends_at:
        yield row.ends_at
    if limit and row.clock_started_at and not snapshot.tournament.clock_stopped_at:
        yield row.clock_started_at + timedelta(minutes=limit)


def break_deadlines(tournament: Tournament) -> Iterator[datetime]:
    """When the break will end, and when those that are set for a time will begin."""
    if tournament.break_ends_at:
        yield tournament.break_ends_at
    yield from (each.starts_at for each in tournament.breaks_to_come if each.starts_at)
