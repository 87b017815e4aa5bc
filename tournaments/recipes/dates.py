"""A recipe's times, on the date that an organizer gives."""

from collections.abc import Mapping
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from django.utils import timezone

from tournaments.copying.times import FIRST_NIGHT, Settings, later_by, times_in, with_times
from tournaments.models import Recipe
from tournaments.models.tournaments import check_year

# These come before the event. Every other time is a part of it.
DEADLINES = ("sign_up_opens_at", "sign_up_closes_at", "early_until")


def day_of(settings: Settings, held: datetime) -> date:
    """The day that wall-clock `settings` are for. With no start, their other times tell it."""
    times = times_in(settings)
    during = [moment.date() for name, moment in times if name not in DEADLINES]
    return min(during) if during else max([held.date(), *(moment.date() for _, moment in times)])


def usual_start(recipe: Recipe) -> datetime | None:
    """A league that names no start begins with its first night."""
    start = recipe.settings["starts_at"] or first_night(recipe)
    return datetime.fromisoformat(start) if start else None


def first_night(recipe: Recipe) -> str | None:
    schedule = recipe.settings["stages"][0].get("schedule")
    return schedule[FIRST_NIGHT] if schedule else None


def usual_stops(recipe: Recipe) -> dict[int, datetime]:
    """When each stage that has a set time stops, by its number."""
    stages = enumerate(recipe.settings["stages"], start=1)
    return {n: datetime.fromisoformat(at) for n, stage in stages if (at := stage.get("ends_at"))}


def dated(
    recipe: Recipe, starts_at: datetime, zone: ZoneInfo, stops: Mapping[int, time]
) -> Settings:
    """Its settings for an event that starts then. `stops` are other hours for stages to stop at."""
    check_year(starts_at, "starts_at")
    start = starts_at.astimezone(zone)
    settings = _starting_at(recipe, datetime.combine(recipe.day, start.time()))
    for number, usual in usual_stops(recipe).items():
        stage = settings["stages"][number - 1]
        if number in stops:
            stage["ends_at"] = datetime.combine(usual.date(), stops[number])
        # A clock that ran from the start to the stop still does.
        if "minutes" in stage and stage["minutes"] == _minutes(usual_start(recipe), usual):
            stage["minutes"] = _minutes(settings["starts_at"], stage["ends_at"]) or stage["minutes"]
    settings = later_by(settings, start.date() - recipe.day, zone) | {"starts_at": starts_at}
    # A link that is closed from the first would be no use to an event made at short notice.
    if (closes := settings.get("sign_up_closes_at")) and closes <= timezone.now():
        settings["sign_up_closes_at"] = starts_at if starts_at > timezone.now() else None
    return settings


def _starting_at(recipe: Recipe, start: datetime) -> Settings:
    """Times keep their hours, unless the start has passed one. Then the whole day moves with it."""
    usual = usual_start(recipe) or start
    overtaken = any(usual < moment <= start for _, moment in times_in(recipe.settings))

    def moved(name: str, moment: datetime) -> datetime:
        follows = moment == usual or (overtaken and moment > usual)
        return moment + (start - usual) if follows else moment

    return with_times(recipe.settings, moved) | {"starts_at": start}


def _minutes(start: datetime | None, stop: datetime) -> int | None:
    return (stop - start) // timedelta(minutes=1) if start and start < stop else None
