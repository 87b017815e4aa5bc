"""Saying that a game's players are at their table, before any bid is stored."""

from scorekeeper.access.actors import Actor
from scorekeeper.games.queries.games import Scored
from scorekeeper.games.services.games import locked
from scorekeeper.games.services.versions import save_new_version
from scorekeeper.writing import record


def begin_play(actor: Actor, game_id: str) -> Scored:
    """Stop the game's no-show countdown. Where there is none, nothing changes."""
    with locked(actor, game_id) as stored:
        if (game := stored.game).awaits_players:
            game.awaits_players, game.no_show_at = False, None
            save_new_version(game, "awaits_players", "no_show_at")
            record(actor, game, "game.begun")
        return stored
