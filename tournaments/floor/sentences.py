"""What the history says of breaks and announcements."""

from collections.abc import Callable

from scorekeeper.models import Event
from scorekeeper.sentences import Sentences, shown_names
from scorekeeper.wording import counted
from tournaments.models.breaks import PlannedBreak


def _planned(event: Event) -> str:
    planned = PlannedBreak.read(event.after)
    when = "at a set time" if planned.starts_at else planned.when
    return f"{shown_names(event)[0]} is planned: {counted(planned.minutes, 'minute')}, {when}"


def _with_its_length(words: str) -> Callable[[Event], str]:
    return lambda event: words.format(
        *shown_names(event), counted(event.facts["minutes"], "minute")
    )


SENTENCES: Sentences = {
    "announcement.made": "Announced: {0}",
    "announcement.removed": "The announcement is taken down",
    "break.planned": _planned,
    "break.cancelled": "{0} is cancelled",
    "break.begun": _with_its_length("{0} begins: no match is called for {1}"),
    "break.changed": _with_its_length("{0} will now last {1}"),
    "break.ended": _with_its_length("{0} is over, after {1}"),
}
