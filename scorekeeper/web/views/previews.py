"""Pages that show what an action will do, and then do that and nothing else."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from django.db import transaction
from django.http import HttpRequest

from scorekeeper.ids import digest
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


@contextmanager
def previewing(request: HttpRequest, confirmed: bool) -> Iterator[Preview]:
    """Run the block, and keep its writes only if `confirmed` and they are the ones previewed.

    A button that had no preview sends no fingerprint, and is taken at its word.
    """
    preview = Preview()
    with watching() as events:
        yield preview
        preview.effects = list(map(sentence, events))
        agreed_to = [sentence(event) for event in events if event.kind not in INCIDENTAL]
        preview.fingerprint = digest(json.dumps([preview.shown, agreed_to], default=str))
        seen = request.POST.get("previewed", preview.fingerprint)
        preview.saved = confirmed and seen == preview.fingerprint
        preview.stale = confirmed and not preview.saved
        if not preview.saved:
            transaction.set_rollback(True)
