"""A league's schedule as dates, on the club's wall clock."""

from collections.abc import Callable, Mapping
from datetime import UTC, date, datetime, timedelta
from typing import Any

from django.utils import dateformat

from scorekeeper.errors import InvalidError
from tournaments.engine.formats.league import SCHEDULE
from tournaments.models import Stage, Tournament
from tournaments.models.tournaments import OUT_OF_REACH, YEARS

MOST_SKIPPED = 200


class Timetable:
    """The time of each round of a stage that has a `schedule`."""

    def __init__(self, tournament: Tournament, stage: Stage) -> None:
        schedule = stage.options["schedule"]
        self.zone = tournament.club.zone
        self.first = datetime.fromisoformat(schedule["first"])
        self.every_days: int = schedule["every_days"]
        self.rounds_each: int = schedule["rounds_each"]
        self.moved: Mapping[str, str] = stage.moved_rounds
        days = ((date.fromisoformat(day) - self.first.date()).days for day in schedule["skip"])
        on_a_night = (each for each in days if each >= 0 and each % self.every_days == 0)
        self.skipped = sorted(each // self.every_days for each in on_a_night)

    def as_scheduled(self, round_number: int) -> datetime:
        """An hour that the clocks skip is played an hour later; one that comes twice, the first."""
        night = (round_number - 1) // self.rounds_each
        for skipped in self.skipped:
            night += skipped <= night
        on_the_wall = self.first + timedelta(days=night * self.every_days)
        return on_the_wall.replace(tzinfo=self.zone).astimezone(UTC)

    def at(self, round_number: int) -> datetime:
        """As scheduled, unless the desk has moved its whole night."""
        moved = self.moved.get(str(round_number))
        return datetime.fromisoformat(moved) if moved else self.as_scheduled(round_number)


def in_words(moment: datetime) -> str:
    """Such as "Thu 4 Mar, 7 p.m.", in the zone that `moment` has."""
    return dateformat.format(moment, "D j M, P")


def round_times(
    tournament: Tournament, stage: Stage, before: Stage | None
) -> Callable[[int], float] | None:
    """What the planner dates a stage by: its own schedule, or the night that a league gives it."""
    if stage.schedule:
        timetable = Timetable(tournament, stage)
        return lambda number: timetable.at(number).timestamp()
    if before and (night := before.next_stage_at):
        return lambda number: night.timestamp()
    return None


def tidy_schedule(tournament: Tournament, given: Mapping[str, Any], *path: str | int) -> object:
    """A schedule as it is stored, with every part. `path` says where a refused one was."""
    parts = {name: given.get(name, part.default) for name, part in SCHEDULE.items()}
    if not parts["first"]:
        raise InvalidError("A league needs its first night.", *path, "first")
    first = _read(parts["first"], "2027-03-04T19:00", *path, "first")
    if len(str(parts["first"])) <= len("2027-03-04"):
        raise InvalidError("Give the time too, as in 2027-03-04T19:00.", *path, "first")
    if first.tzinfo:
        first = first.astimezone(tournament.club.zone).replace(tzinfo=None)
    if len(parts["skip"]) > MOST_SKIPPED:
        raise InvalidError(f"At most {MOST_SKIPPED} dates can be skipped.", *path, "skip")
    skip = {_read(day, "2027-03-18", *path, "skip", at) for at, day in enumerate(parts["skip"])}
    return parts | {
        "first": first.isoformat(timespec="seconds" if first.second else "minutes"),
        "skip": sorted({day.date().isoformat() for day in skip}),
    }


def _read(given: object, example: str, *path: str | int) -> datetime:
    try:
        moment = datetime.fromisoformat(str(given))
    except ValueError as error:
        raise InvalidError(f"That is not a date. Write it as in {example}.", *path) from error
    if moment.year not in YEARS:
        raise InvalidError(OUT_OF_REACH, *path)
    return moment
