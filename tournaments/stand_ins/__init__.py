"""Somebody who plays one match in a player's place."""
