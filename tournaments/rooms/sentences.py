"""What the history says of a room, and of the tournaments that come and go."""

SENTENCES = {
    "room.created": "The room {0} is set up",
    "room.changed": "The room {0} is changed",
    "room.deleted": "The room {0} is deleted",
    "room.joined": "{0} now shares the tables of {1}",
    "room.left": "{0} no longer shares the tables of {1}",
}
