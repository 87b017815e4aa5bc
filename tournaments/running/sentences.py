"""What the history says of the draw, as play moves it on."""

from collections.abc import Sequence

from scorekeeper.models import Event
from scorekeeper.sentences import Sentences, shown_names
from scorekeeper.wording import bidi_safe
from tournaments.running.queries.titles import group_name


def _pairing(names: Sequence[str | None]) -> str:
    sides = ("to be decided" if name is None else bidi_safe(name) or "a bye" for name in names)
    return " v ".join(sides)


def _match(event: Event) -> str:
    number, pairing = event.facts["number"], _pairing(event.names[:2])
    return f"Match {number} ({pairing})" if number else pairing


def _held(event: Event) -> str:
    count = event.facts["affected"]
    later = "1 later match" if count == 1 else f"{count} later matches"
    return f"{_match(event)} is held for the director: it affects {later}"


def _finished(event: Event) -> str:
    winner = bidi_safe(event.names[event.facts["advanced"]])
    return f"{_match(event)} goes to {winner}{' by forfeit' if event.facts['forfeit'] else ''}"


def _bye(event: Event) -> str:
    had, has = (name or "nobody" for name in shown_names(event))
    return f"A bye passes from {had} to {has}"


def _vacated(event: Event) -> str:
    return f"Match {event.facts['number'] or ''} no longer has {' or '.join(shown_names(event))}"


def _all(event: Event) -> str:
    return ", ".join(shown_names(event)) or "nobody"


def _grouped(event: Event) -> str:
    group = group_name(event.after["group"], event.facts.get("word", "Group"))
    return f"{_all(event)} joins {group}"


SENTENCES: Sentences = {
    "entry.grouped": _grouped,
    "entry.buy_back:lapsed": "The buy-back of {0} lapses, since that loss no longer stands",
    "entry.buy_back:offered": "{0} may buy back",
    "match.called": lambda event: f"{_match(event)} is called to table {event.after['table']}",
    "match.changed": lambda event: f"{_match(event)} becomes {_pairing(event.names[2:])}",
    "match.changed:bye": _bye,
    "match.changed:unseated": lambda event: f"{_match(event)} leaves its table, and waits",
    "match.changed:vacated": _vacated,
    "match.finished": _finished,
    "match.finished:drawn": lambda event: f"{_match(event)} is a draw",
    "match.held": _held,
    "match.left_over": lambda event: f"{_match(event)} has no result at the end of its night",
    "match.reopened": lambda event: f"{_match(event)} is to be played on",
    "match.voided": lambda event: f"{_match(event)} is voided",
    "round.drawn": "Round {after[round]} is drawn, and waits for the director’s check",
    "round.published": "Round {after[round]} is published",
    "stage.seeded": lambda event: f"Through to stage {event.after['stage']}: {_all(event)}",
    "stage.timed_out": "Time is up: games in play are finished, and no more are called",
    "tournament.finished": lambda event: f"The tournament is over. First place: {_all(event)}",
    "tournament.reopened": "The tournament is running again",
}
