"""What the history says of an entry."""

from scorekeeper.models import Event
from scorekeeper.sentences import Sentences, shown_names
from scorekeeper.wording import bidi_safe


def _changed(event: Event) -> str:
    """`changed` says, for each field that changed, whether it now has a value."""
    after, changed = event.after, event.facts["changed"]
    players = " and ".join(map(bidi_safe, after["players"])) or "unnamed players"
    cleared_and_set = {
        "name": ("", f"is now called {bidi_safe(after['name'])}"),
        "player_names": (f"is now played by {players}",) * 2,
        "checked_in": ("is not checked in", "has checked in"),
        "pinned_table": ("may sit anywhere", f"stays at table {after['pinned_table']}"),
        "division": (
            "is in no division",
            f"is in the division {bidi_safe(after.get('division', ''))}",
        ),
        "wants_partner": ("no longer needs a partner", "asks for a partner"),
        "contact": ("has no contact details", "has new contact details"),
        "external_id": ("has no external id", "has a new external id"),
    }
    news = [words[changed[field]] for field, words in cleared_and_set.items() if field in changed]
    name, *namesakes = shown_names(event)
    for namesake, swapped in zip(namesakes, event.facts["swapped"], strict=True):
        news.append(f"has {'a different' if swapped else 'the right'} {namesake}")
    return f"{name} {', and '.join(news)}"


def _awarded(event: Event) -> str:
    wins = event.after["wins"]
    count = "a win" if abs(wins) == 1 else f"{abs(wins)} wins"
    return f"{shown_names(event)[0]} is {'given' if wins >= 0 else 'docked'} {count}"


SENTENCES: Sentences = {
    "entry.added": "{0} is entered",
    "entry.awarded": _awarded,
    "entry.changed": _changed,
    "entry.changed:namesake": "{0} has a different {1}",
    "entry.changed:playing": "{0} plays in round {after[round]}",
    "entry.changed:resting": "{0} sits out round {after[round]}",
    "entry.left": "{0} is going home, and is drawn no more",
    "entry.reinstated": "{0} is reinstated",
    "entry.removed": "{0} is removed",
    "entry.withdrawn": "{0} is withdrawn",
}
