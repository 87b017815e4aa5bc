"""Finding a club's players by name, and adding those who are new."""

from collections.abc import Collection, Sequence

from scorekeeper.models import Player
from scorekeeper.names import spelling


def find_or_add_players(club_id: str, names: Sequence[str], taken: Collection[str]) -> list[Player]:
    """A player for each name, never the same one twice nor one whose id is in `taken`.

    Call it under the club's lock.
    """
    known: dict[str, list[Player]] = {}
    namesakes = Player.objects.filter(club_id=club_id, folded_name__in=set(map(spelling, names)))
    for player in namesakes.order_by("-created_at"):
        if player.pk not in taken:
            known.setdefault(player.folded_name, []).append(player)
    players, added = [], []
    for name in names:
        if not known.get(spelling(name)):
            added.append(Player(club_id=club_id, name=name, folded_name=spelling(name)))
            known[spelling(name)] = [added[-1]]
        players.append(known[spelling(name)].pop())
    Player.objects.bulk_create(added)
    return players
