"""Playing again: a new game by the same rules, which every phone at the table can join."""

from typing import NamedTuple

from scorekeeper.access.actors import Actor
from scorekeeper.access.scoring_keys import MEMBER_KEY, member_key
from scorekeeper.games.queries.games import Scored, scored
from scorekeeper.games.services.games import SideNames, create_game, locked
from scorekeeper.games.services.versions import save_new_version
from scorekeeper.models import Game, Membership, Role
from scorekeeper.writing import record


class Rematch(NamedTuple):
    scored: Scored
    # What the one who asked may score it by.
    key: str
    created: bool


def rematch(actor: Actor, game_id: str, swap_partners: bool = False, join: bool = False) -> Rematch:
    """Start a new game by the same rules or, with `join`, return the one already started."""
    with locked(actor, game_id) as stored:
        game = stored.game
        if join and game.rematch:
            return Rematch(scored(game.rematch), _key(actor, game, game.rematch), created=False)
        club = game.club if actor.has(Role.SCORER, game.club_id) else None
        sides = _swapped(game.sides) if swap_partners else game.sides
        new = create_game(actor, club, game.rules, sides, first_dealer=game.first_dealer + 1)
        # What follows a match is its tournament's to say.
        if (join or game.finished) and not (game.rematch_id or game.parent):
            game.rematch = new.game
            save_new_version(game, "rematch")
            record(actor, game, "game.rematched", after={"rematch": new.game.pk})
        return Rematch(new, actor.key_for(new.game), created=True)


def _key(actor: Actor, game: Game, following: Game) -> str:
    """A phone that an organizer let in gets a key that also ends with that organizer's access."""
    lent = MEMBER_KEY.fullmatch(actor.keys.get(game.pk, ""))
    if lent and not actor.has(Role.SCORER, game.club_id):
        lender = Membership.objects.get(pk=lent["membership"]).user
        return member_key(lender, following) or following.key
    return actor.key_for(following)


def _swapped(sides: list[SideNames]) -> list[SideNames]:
    """New pairs, if two pairs are all named. Swapping three times comes back to the first."""
    players = [name for side in sides for name in side["players"]]
    if len(sides) != 2 or len(players) != 4 or not all(players):
        return sides
    return [{"players": [players[0], players[2]]}, {"players": [players[3], players[1]]}]
