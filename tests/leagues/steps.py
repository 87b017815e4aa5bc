"""What the leagues' tests share."""

from zoneinfo import ZoneInfo

from tests.clients import Event
from tests.running.steps import history

NEW_YORK = ZoneInfo("America/New_York")
# New York's clocks go forward on the Sunday after the second of these Thursdays.
THURSDAYS = {"first": "2027-03-04T19:00"}
WEEKS = ["2027-03-05T00:00:00Z", "2027-03-12T00:00:00Z", "2027-03-18T23:00:00Z"]


def league(api, entries=4, *later, settings=None, **stage):
    """By default a round robin: T1 v T4 and T2 v T3, T1 v T3 and T2 v T4, T1 v T2 and T3 v T4."""
    first = {"format": "round_robin", "schedule": THURSDAYS, **stage}
    return Event(api, entries, first, *later, **(settings or {}))


def round_dates(event):
    return list(dict.fromkeys(match["scheduled_at"] for match in event.matches()))


def move(event, first, second, **changes):
    return event.api.ok("PATCH", f"matches/{event.match(first, second)['id']}/", changes)


def call(event, first, second):
    return event.api.post(f"matches/{event.match(first, second)['id']}/call/")


def desk(event):
    return event.api.get(f"{event.path}desk/")


def nights(event):
    return [night["date"] for night in event.api.list(f"{event.path}nights/")]


def said(event, kind):
    return [each["summary"] for each in history(event, kind)]
