"""What the history says of qualifiers."""

from django.contrib.humanize.templatetags.humanize import ordinal

from scorekeeper.models import Event
from scorekeeper.sentences import Sentences, shown_names
from tournaments.qualifiers.wording import who_earns_a_place


def _set(event: Event) -> str:
    return f"{shown_names(event)[0]} is a qualifier. {who_earns_a_place(**event.after)}"


def _qualified(event: Event) -> str:
    entry, source = shown_names(event)
    tie = f", with a tie settled {decided}" if (decided := event.facts["decided"]) else ""
    return f"{entry} qualifies as {ordinal(event.facts['place'])} in {source}{tie}"


SENTENCES: Sentences = {
    "entry.qualified": _qualified,
    "qualifier.removed": "{0} is no longer a qualifier",
    "qualifier.set": _set,
}
