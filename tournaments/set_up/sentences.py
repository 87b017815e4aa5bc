"""What the history says of a tournament's set-up."""

from scorekeeper.models import Event
from scorekeeper.sentences import Sentences
from tournaments.models import Tournament


def _settings(event: Event) -> str:
    return ", ".join(event.facts["settings"]).replace("_", " ")


SENTENCES: Sentences = {
    "stage.changed": lambda event: f"Stage {event.facts['stage']} changed: {_settings(event)}",
    "tournament.created": "{0} is set up",
    "tournament.changed": lambda event: f"Settings changed: {_settings(event)}",
    "tournament.started": "Started with {entries} entries",
    "tournament.deleted": "{0} is deleted",
    **{f"tournament.seeded:{by}": f"Seeded {how}" for by, how in Tournament.SeededBy.choices},
    "tournament.seeded:season": "Seeded by the points of the season {0}",
}
