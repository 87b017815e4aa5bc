"""What the history says of stand-ins."""

from scorekeeper.sentences import Sentences

SENTENCES: Sentences = {
    "stand_in.added": "{0} stands in for {1} in match {number}",
    "stand_in.added:guessed": (
        "{0} stands in for {1} in match {number}. Which player of that name is meant is a guess"
    ),
    "stand_in.removed": "{0} does not stand in for {1} in match {number} after all",
    "stand_in.removed:lapsed": (
        "{0} no longer stands in for {1} in match {number}, since its players have changed"
    ),
}
