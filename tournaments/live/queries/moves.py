"""What a player is told to do, in a format whose winners and losers move between tables."""

from collections.abc import Sequence

from tournaments.running.queries.matches import MatchCard


def move_to(table: int, before: Sequence[MatchCard]) -> str:
    """`before` is the player's earlier matches in the stage, turns to sit out included."""
    if not before:
        return f"Table {table}"
    if (last := before[-1].table) is None:
        return f"In at table {table}"
    if last == table:
        return f"Stay at table {table}"
    return f"{'Up' if table < last else 'Down'} to table {table}"
