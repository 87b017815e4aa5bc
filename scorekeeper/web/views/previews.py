"""Pages that show what an action will do, and then do that and nothing else."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from django.db import transaction
from django.http import HttpRequest

from scorekeeper.ids import digest
from scorekeeper.models import Event
from scorekeeper.sentences import sentence
from scorekeeper.writing import watching

# Which table comes free first changes by the second, and is not what anybody is agreeing to.
INCIDENTAL = ("match.called",)


@dataclass
class Preview:
    """Put `web/_previewed.html` in the confirming form, with this as `preview`."""

    # The block adds whatever else the page shows, as anything that JSON can write.
    shown: list[object] = field(default_factory=list)
    # The rest is filled in once the block ends.
    effects: list[str] = field(default_factory=list)
    fingerprint: str = ""
    saved: bool = False
    # It was confirmed, but would now do something else, so nothing was saved.
    stale: bool = False

    def describe(self, events: list[Event]) -> None:
        self.effects = list(map(sentence, events))
        told = zip(events, self.effects, strict=True)
        agreed_to = [words for event, words in told if event.kind not in INCIDENTAL]
        self.fingerprint = digest(json.dumps([self.shown, agreed_to], default=str))


@contextmanager
def previewing(request: HttpRequest, confirmed: bool) -> Iterator[Preview]:
    """Run the block, and keep its writes only if `confirmed` and they are the ones previewed.

    A button that had no preview sends no fingerprint, and is taken at its word.
    """
    preview = Preview()
    with watching(undone=not confirmed) as events:
        yield preview
        if confirmed:
            preview.describe(events)
            preview.saved = request.POST.get("previewed") in (None, preview.fingerprint)
            preview.stale = not preview.saved
            if preview.stale:
                transaction.set_rollback(True)
    if not confirmed:
        # Wording thousands of events need not hold the lock.
        preview.describe(events)
