"""What the history says of a club's recipes."""

SENTENCES = {
    "recipe.created": "The recipe “{0}” is saved from {1}",
    "recipe.changed": "The recipe “{0}” is described anew",
    "recipe.changed:name": "The recipe “{0}” is renamed “{1}”",
    "recipe.deleted": "The recipe “{0}” is deleted",
}
