"""What the history says of the waitlist."""

from scorekeeper.sentences import Sentences

SENTENCES: Sentences = {
    "entry.added:waiting": "{0} joins the waitlist",
    "entry.moved_up": "{0} moves up from the waitlist",
}
