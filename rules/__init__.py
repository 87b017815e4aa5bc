"""Spades arithmetic, on the standard library alone. Start reading at `scoring.py`."""
