"""What the history says of terms, links and e-mail. It never holds a link or an address."""

from scorekeeper.sentences import Sentences

SENTENCES: Sentences = {
    "entry.accepted_terms": "{0} accepts the terms",
    "entry.linked": "{0} is given its own link",
    "entry.linked:replaced": "{0} is given a new link, and its earlier ones stop working",
    "entry.mailed:link": "{0} is e-mailed its own link",
    "entry.mailed:moved_up": "{0} is e-mailed that it has a place",
    "entry.mailed:new_date": "{0} is e-mailed the new date",
    "entry.unreached": "An e-mail to {0} could not be sent",
}
