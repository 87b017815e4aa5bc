"""The breaks that a tournament has planned."""

from collections.abc import Mapping, Sequence
from datetime import UTC, timedelta
from typing import Any

from django.utils import timezone

from scorekeeper.access.actors import Actor
from scorekeeper.errors import InvalidError
from scorekeeper.names import tidy_name
from scorekeeper.wording import bidi_safe
from scorekeeper.writing import record
from tournaments.engine.fixtures import BreakPoint
from tournaments.engine.planning.breaks import is_passed
from tournaments.models import Stage, Tournament
from tournaments.models.breaks import MAX_BREAKS, PlannedBreak
from tournaments.models.tournaments import check_year
from tournaments.running.queries.snapshot import read_snapshot
from tournaments.running.services.advancing import owe_work

Path = tuple[str | int, ...]

# A form's times are whole minutes, so the present one has already begun.
GRACE = timedelta(minutes=1)


def store_breaks(
    actor: Actor, tournament: Tournament, given: Sequence[Mapping[str, Any]] | None
) -> None:
    """Check and save the planned breaks, if they are `given`. Call it under the club's lock.

    Call it after any change of stages too, since a break may follow one.
    """
    old = tournament.planned_breaks
    wanted = tournament.breaks if given is None else given
    if len(wanted) > MAX_BREAKS:
        raise InvalidError(f"A tournament can plan at most {MAX_BREAKS} breaks.", "breaks")
    new: list[PlannedBreak] = []
    for index, each in enumerate(wanted):
        planned = checked(tournament, each, "breaks", index)
        if planned.key in (earlier.key for earlier in new):
            raise InvalidError("Another break is planned for the same point.", "breaks", index)
        new.append(planned)
    if new == old:
        return
    tournament.breaks = [each.as_json() for each in new]
    tournament.save(update_fields=["breaks"])
    for each in old:
        if each not in new:
            record(actor, tournament, "break.cancelled", each.name, before=each.as_json())
    for each in new:
        if each not in old:
            record(actor, tournament, "break.planned", each.name, after=each.as_json())
    owe_work(tournament.pk)


def checked(tournament: Tournament, given: Mapping[str, Any], *path: str | int) -> PlannedBreak:
    """The break, if the tournament can take it. `path` says where a refused one was."""
    name = tidy_name(given.get("name") or "", *path, "name")
    planned = PlannedBreak.read({**given, "name": name})
    if bool(planned.starts_at) == bool(planned.stage):
        raise InvalidError(
            "A planned break comes at a time, or else after a round or stage.", *path
        )
    if planned.starts_at:
        check_year(planned.starts_at, *path, "starts_at")
        planned = planned._replace(starts_at=planned.starts_at.astimezone(UTC))
    else:
        _check_point(planned, list(Stage.objects.filter(tournament=tournament)), path)
    if not tournament.is_draft and planned.key not in (b.key for b in tournament.planned_breaks):
        _check_still_ahead(tournament, planned, path)
    return planned


def check_time_is_ahead(planned: PlannedBreak, *path: str | int) -> None:
    if planned.starts_at and planned.starts_at < timezone.now() - GRACE:
        raise InvalidError("That time has passed.", *path, "starts_at")


def _check_point(planned: PlannedBreak, stages: list[Stage], path: Path) -> None:
    assert planned.stage
    name = bidi_safe(planned.name)
    if planned.stage > len(stages):
        message = f"{name} is planned for stage {planned.stage}, and there is no such stage."
        raise InvalidError(message, *path, "stage")
    stage = stages[planned.stage - 1]
    if planned.after_round and stage.kind.minutes_limit():
        message = f"{stage} has no rounds for {name} to follow. Set it for a time instead."
        raise InvalidError(message, *path, "after_round")


def _check_still_ahead(tournament: Tournament, planned: PlannedBreak, path: Path) -> None:
    check_time_is_ahead(planned, *path)
    if planned.key in tournament.breaks_taken:
        raise InvalidError("The break at that point has been taken. Start another now.", *path)
    if planned.stage:
        point = BreakPoint(planned.stage, planned.after_round)
        if is_passed(read_snapshot(tournament).state, point):
            message = "Later matches have been called already. Start the break now instead."
            raise InvalidError(message, *path, "after_round")
