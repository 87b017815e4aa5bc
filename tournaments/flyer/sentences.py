"""What the history says of a tournament's picture."""

from scorekeeper.sentences import Sentences

SENTENCES: Sentences = {
    "tournament.changed:picture": "The event’s page has a new picture",
    "tournament.changed:no_picture": "The picture is taken off the event’s page",
}
