"""Beginning and ending a break. Call these under the club's lock, and plan again afterwards."""

from datetime import datetime

from django.db.models import F
from django.utils import timezone

from scorekeeper.access.actors import SYSTEM, Actor
from scorekeeper.games.services.versions import update_games
from scorekeeper.models import Game
from scorekeeper.writing import record
from tournaments.engine.fixtures import BreakPoint
from tournaments.engine.planning.breaks import is_reached
from tournaments.engine.planning.state import TournamentState
from tournaments.models import Tournament
from tournaments.models.breaks import Break, PlannedBreak
from tournaments.running.services.countdowns import follow_the_clock


def begin_break(actor: Actor, tournament: Tournament, new: Break) -> None:
    """One that begins during another can only make that one longer."""
    if current := tournament.on_break:
        move_end(actor, tournament, max(current.ends_at, new.ends_at))
    else:
        _store(tournament, new)
        _record(actor, tournament, "break.begun", new)


def move_end(actor: Actor, tournament: Tournament, ends_at: datetime) -> None:
    if (current := tournament.on_break) and current.ends_at != ends_at:
        _store(tournament, moved := current._replace(ends_at=ends_at))
        _record(actor, tournament, "break.changed", moved)


def end_break(actor: Actor, tournament: Tournament, at: datetime) -> None:
    if current := tournament.on_break:
        _store(tournament, None)
        give_back_time(tournament, current.began_at, at)
        _record(actor, tournament, "break.ended", current._replace(ends_at=at))


def give_back_time(tournament: Tournament, since: datetime, until: datetime) -> None:
    """Move the stages' clocks on by a pause or a break that is over.

    Where the other of the two goes on, the time that they share is given back when that one ends.
    """
    lost = min(until, tournament.clock_stopped_at or until) - since
    if lost.total_seconds() > 0:
        running = tournament.stages.filter(complete=False).exclude(clock_started_at=None)
        running.update(clock_started_at=F("clock_started_at") + lost)


def follow_the_time(tournament: Tournament) -> None:
    """Begin and end the breaks whose time has come, as of then: the server may have been off."""
    for began_at, planned in tournament.overdue_breaks:
        assert planned.starts_at
        _end_if_over(tournament, began_at)
        _take(
            tournament, planned, Break(planned.name, began_at, planned.starts_at + planned.length)
        )
    _end_if_over(tournament, timezone.now())


def follow_the_plan(tournament: Tournament, planned: TournamentState) -> None:
    """Begin a break whose round has been played. One ends with the tournament."""
    now = timezone.now()
    if planned.finished:
        end_break(SYSTEM, tournament, now)
    for each in tournament.breaks_to_come:
        if each.stage and is_reached(planned, BreakPoint(each.stage, each.after_round)):
            _take(tournament, each, Break(each.name, now, now + each.length))


def _take(tournament: Tournament, planned: PlannedBreak, taken: Break) -> None:
    tournament.breaks_taken = [*tournament.breaks_taken, planned.key]
    tournament.save(update_fields=["breaks_taken"])
    begin_break(SYSTEM, tournament, taken)


def _end_if_over(tournament: Tournament, by: datetime) -> None:
    if tournament.break_ends_at and tournament.break_ends_at <= by:
        end_break(SYSTEM, tournament, tournament.break_ends_at)


def _store(tournament: Tournament, current: Break | None) -> None:
    tournament.break_name = current.name if current else ""
    tournament.break_began_at = current.began_at if current else None
    tournament.break_ends_at = current.ends_at if current else None
    tournament.save(update_fields=["break_name", "break_began_at", "break_ends_at"])
    update_games(Game.objects.filter(parent=tournament.pk), resumes_at=tournament.break_ends_at)
    follow_the_clock(tournament)


def _record(actor: Actor, tournament: Tournament, kind: str, about: Break) -> None:
    minutes = round((about.ends_at - about.began_at).total_seconds() / 60)
    times = {"began_at": about.began_at.isoformat(), "ends_at": about.ends_at.isoformat()}
    record(actor, tournament, kind, about.name, after=times, minutes=minutes)
