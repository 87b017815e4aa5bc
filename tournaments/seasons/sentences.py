"""What the history says of a season."""

SENTENCES = {
    "season.created": "The season {0} is set up",
    "season.changed": "The season {0} is changed",
    "season.changed:added": "The season {0} now includes {1}",
    "season.deleted": "The season {0} is deleted",
}
