"""What the history says of a player."""

SENTENCES = {
    "player.anonymised": "A player is anonymised as {0}",
    "player.merged": "{0} is merged into {1}",
    "player.renamed": "{0} is now called {1}",
    "tournament.changed:player": "A player now goes by {0}",
}
