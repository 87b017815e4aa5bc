"""Calling the director with a table's card alone, where only the desk may score."""

from scorekeeper.access.actors import Actor
from scorekeeper.errors import ConflictError
from scorekeeper.games.services.calls import call_director
from scorekeeper.models import Call
from tournaments.tables.queries import find_table, game_at_table


def call_to_table(code: str, note: str = "") -> Call:
    """Put a call on the desk, from the game at the card's table. Calling twice makes one call."""
    if (game := game_at_table(find_table(code))) is None:
        raise ConflictError("No game is on at this table. Ask at the desk.")
    # The game's key is lent for this one call, and never reaches the phone.
    return call_director(Actor(keys={game.pk: game.key}), game.pk, Call.Kind.DIRECTOR, note)
