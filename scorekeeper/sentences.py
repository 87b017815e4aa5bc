"""Putting an event into words.

A feature words its kinds of event in the `SENTENCES` of its own `sentences.py`. A sentence is a
function of the event, or a template: `{0}` is its first name, `{table}` a fact, and
`{after[round]}` a part of `after`. Stored events need their sentence for good, so remove none.
"""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pkgutil import iter_modules

from scorekeeper.models import Event
from scorekeeper.names import in_reading_order
from scorekeeper.wording import bidi_safe

Sentences = dict[str, str | Callable[[Event], str]]


def sentence(event: Event) -> str:
    """What happened, in words. It makes no query."""
    if event.summary:
        return in_reading_order(event.summary)
    case = event.facts.get("case")
    words = all_sentences()[f"{event.kind}:{case}" if case else event.kind]
    if callable(words):
        return words(event)
    return words.format(*shown_names(event), before=event.before, after=event.after, **event.facts)


def shown_names(event: Event) -> list[str]:
    """The event's names, made safe to put in a sentence."""
    return [bidi_safe(name) for name in event.names]


@cache
def all_sentences() -> Sentences:
    """Every feature's sentences, by kind, or by "kind:case" where a kind has several."""
    found: Sentences = {}
    for app in ("scorekeeper", "tournaments"):
        for feature in iter_modules(import_module(app).__path__, f"{app}."):
            if feature.ispkg and find_spec(module := f"{feature.name}.sentences"):
                found |= import_module(module).SENTENCES
    return found
