"""What the history says of a club's travels."""

from scorekeeper.sentences import Sentences
from scorekeeper.wording import counted

SENTENCES: Sentences = {
    "travel.left": "The club is taken away to another computer",
    "travel.taken_back": "The club is taken back without its file",
    "travel.arrived": "The club is brought in from its file",
    "travel.arrived:losing": lambda event: (
        f"The club is brought in from its file, undoing {counted(event.facts['lost'], 'change')}"
    ),
}
