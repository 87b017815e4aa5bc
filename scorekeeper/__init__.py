"""Clubs, players and games of Spades."""
