"""Scoring a game: the pad, hands, results and rematches."""
