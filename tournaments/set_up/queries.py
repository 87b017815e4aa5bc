"""A tournament's stages in the form that set-up advice takes."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime, timedelta
from math import inf

from django.utils import timezone

from rules.errors import inside
from scorekeeper.errors import InvalidError
from tournaments import quotas
from tournaments.engine.estimates.length import Estimate, estimate
from tournaments.engine.estimates.stages import StagePlan, check_stages
from tournaments.engine.formats.base import SetupError
from tournaments.models import Stage, Tournament
from tournaments.models.tournaments import check_year
from tournaments.running.queries.snapshot import stage_rules
from tournaments.running.queries.timetables import Timetable

MINUTE = timedelta(minutes=1)


def stage_plans(tournament: Tournament, stages: Sequence[Stage]) -> list[StagePlan]:
    """Their times count from now or, before the start, from when that is due."""
    now = timezone.now()
    start = max(now, tournament.starts_at or now) if tournament.is_draft else now
    timed_breaks = _timed_breaks(tournament, start)
    plans = []
    for index, stage in enumerate(stages):
        with inside("stages", index, "rules"):
            rules = stage_rules(tournament, stage)
        with inside("stages", index, "final_rules"):
            final = stage_rules(tournament, stage, final=True)
        with inside("stages", index, "losers_rules"):
            losers = stage_rules(tournament, stage, losers=True)
        if final.layout != rules.layout:
            message = "The final is played by as many players as the rounds before it."
            raise InvalidError(message, "stages", index, "final_rules")
        if losers.layout != rules.layout:
            message = "The losers’ bracket is played by as many players as the winners’."
            raise InvalidError(message, "stages", index, "losers_rules")
        plans.append(
            StagePlan(
                stage.kind,
                stage.best_of,
                stage.take,
                rules,
                aggregate=stage.aggregate,
                losers_rules=bool(stage.losers_rules),
                tie_breaks=tuple(stage.tie_breaks),
                other_rules=(final, losers),
                timed_breaks=timed_breaks,
                other_breaks=_other_breaks(tournament, stage, is_last=stage is stages[-1]),
                ends_after=(stage.ends_at - start).total_seconds() / 60 if stage.ends_at else inf,
            )
        )
    return plans


def _timed_breaks(tournament: Tournament, start: datetime) -> tuple[tuple[float, float], ...]:
    """Each as its minutes from `start`, and its length. The one being taken is among them."""
    spans = [(b.starts_at, b.length) for b in tournament.breaks_to_come if b.starts_at]
    if current := tournament.on_break:
        spans.append((current.began_at, current.ends_at - current.began_at))
    return tuple(((at - start) / MINUTE, length / MINUTE) for at, length in spans)


def _other_breaks(tournament: Tournament, stage: Stage, is_last: bool) -> int:
    """The minutes of those that follow the stage or its rounds. None follows the last match."""
    last_round = (stage.options.get("rounds") or inf) if is_last else inf
    return sum(
        each.minutes
        for each in tournament.breaks_to_come
        if each.stage == stage.number and not (is_last and (each.after_round or inf) >= last_round)
    )


def check_set_up(tournament: Tournament, stages: Sequence[Stage], count: int | None = None) -> None:
    """Refuse stages that cannot be played. Without a head count, only for faults that need none."""
    try:
        check_stages(stage_plans(tournament, stages), count)
    except SetupError as error:
        if not error.stage:
            raise InvalidError(str(error), "stages") from error
        option = error.option.split(".") if error.option else []
        raise InvalidError(str(error), "stages", error.stage - 1, *option) from error
    _check_ends(tournament, stages, starting=tournament.is_draft and count is not None)
    _check_leagues(tournament, stages)


def _check_leagues(tournament: Tournament, stages: Sequence[Stage]) -> None:
    """Refuse a league's dates that could not be kept."""
    for index, stage in enumerate(stages):
        if not stage.schedule:
            continue
        first = Timetable(tournament, stage).at(1)
        if stage.ends_at and stage.ends_at <= first:
            message = f"Stage {stage.number} is set to stop before its first night."
            raise InvalidError(message, "stages", index, "ends_at")
        if (night := stage.next_stage_at) is None:
            continue
        path = "stages", index, "next_stage_at"
        check_year(night, *path)
        if night <= first:
            raise InvalidError("The next stage cannot be before the league’s first night.", *path)
        if any(after.kind.minutes_limit() for after in stages[index + 1 : index + 2]):
            raise InvalidError("Open play starts its clock at once, so it takes no date.", *path)


def _check_ends(tournament: Tournament, stages: Sequence[Stage], starting: bool) -> None:
    """Refuse a stage that would be stopped before it could begin."""
    earliest: list[tuple[datetime, str]] = []
    if tournament.is_draft and tournament.starts_at:
        earliest.append((tournament.starts_at, "before the tournament starts"))
    if starting:
        earliest.append((timezone.now(), "at a time that has passed"))
    for index, stage in enumerate(stages):
        if stage.ends_at is None:
            continue
        check_year(stage.ends_at, "stages", index, "ends_at")
        for moment, when in earliest:
            if stage.ends_at <= moment:
                message = f"Stage {stage.number} is set to stop {when}."
                raise InvalidError(message, "stages", index, "ends_at")
        if not (stage.stopped or stage.complete):
            earliest.append((stage.ends_at, f"no later than stage {stage.number}"))


def estimate_length(tournament: Tournament, entries: int) -> Estimate:
    """How long it takes with so many entries. Raises `InvalidError` if it could not start."""
    stages = list(tournament.stages.all())
    check_set_up(tournament, stages, entries)
    return estimate(stage_plans(tournament, stages), entries, tournament.hall.tables)


def size_warnings(tournament: Tournament) -> list[str]:
    """Of a draw that is too large to be played by those who are checked in."""
    try:
        return estimate_length(tournament, checked_in(tournament)).warnings
    except InvalidError:
        return []


def checked_in(tournament: Tournament, without: Collection[str] = ()) -> int:
    return (
        tournament.entries.filter(checked_in=True, withdrawn=False).exclude(pk__in=without).count()
    )


def planned_matches(tournament: Tournament, more: int = 0) -> int:
    """Of one that has started. Those who have withdrawn count, since they may come back."""
    entries = tournament.entries.filter(checked_in=True).count() + more
    plans = stage_plans(tournament, list(tournament.stages.all()))
    return estimate(plans, entries, tournament.hall.tables).matches


def check_room_to_start(tournament: Tournament, matches: int) -> None:
    """Refuse what the club's quotas have no room to finish."""
    if tournament.club.has_quotas:
        quotas.DRAW.check_total(matches)
        quotas.IN_PLAY.check(tournament.club)
        quotas.MATCHES.check(tournament.club, matches)


@contextmanager
def within_draw_quota(tournament: Tournament) -> Iterator[None]:
    """Refuse a change to an event in play that makes its draw larger, and too large."""
    if tournament.is_draft or not tournament.club.has_quotas:
        yield
        return
    before = planned_matches(tournament)
    yield
    _check_growth(before, planned_matches(tournament))


def check_room_for_latecomers(tournament: Tournament, count: int) -> None:
    if count and tournament.club.has_quotas and not tournament.is_draft:
        _check_growth(planned_matches(tournament), planned_matches(tournament, count))


def _check_growth(before: int, after: int) -> None:
    if after > before:
        quotas.DRAW.check_total(after, in_play=True)
