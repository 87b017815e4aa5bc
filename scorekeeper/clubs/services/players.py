"""Adding players to a club."""

from scorekeeper.models import Player
from scorekeeper.names import spelling


def new_player(club_id: str, name: str) -> Player:
    """A new player of the club, not yet saved."""
    return Player(club_id=club_id, name=name, folded_name=spelling(name))
