"""What the history says of a league's dates. Each is stored with the club's offset at the time."""

from datetime import date, datetime

from django.utils import dateformat

from scorekeeper.models import Event
from scorekeeper.sentences import Sentences, shown_names
from tournaments.running.queries.timetables import in_words


def _new_time(event: Event) -> str:
    return in_words(datetime.fromisoformat(event.after["scheduled_at"]))


def _day(text: str) -> str:
    return dateformat.format(date.fromisoformat(text), "D j M")


def _match_moved(event: Event) -> str:
    first, second = shown_names(event)
    return f"Match {event.facts['number']} ({first} v {second}) is moved to {_new_time(event)}"


SENTENCES: Sentences = {
    "match.moved": _match_moved,
    "match.moved:undated": "Match {number} ({0} v {1}) no longer waits for a date",
    "match.opened": "Match {number} ({0} v {1}) is to be played now",
    "match.venue_changed": "Match {number} ({0} v {1}) is played at {2}",
    "match.venue_changed:usual": "Match {number} ({0} v {1}) is played at the usual place",
    "night.moved": lambda e: f"The night of {_day(e.before['date'])} is moved to {_new_time(e)}",
    "night.opened": lambda e: f"The matches of {_day(e.after['date'])} are to be played now",
}
