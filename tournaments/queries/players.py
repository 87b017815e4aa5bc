"""The club's players. To a stranger, private events and those seen only there do not exist."""

from typing import NamedTuple

from django.db.models import Exists, OuterRef, Q, QuerySet

from scorekeeper.access import Actor
from scorekeeper.errors import NotFoundError
from scorekeeper.models import Player, Role, Seat
from scorekeeper.names import folded
from tournaments.models import Entry, StoredCareer

# A rating that rests on fewer games than this is mostly luck.
SETTLED_GAMES = 10


class Listed(NamedTuple):
    """`rating` is None before the first game."""

    player: Player
    rating: float | None = None
    games: int = 0
    wins: int = 0

    @property
    def losses(self) -> int:
        return self.games - self.wins

    @property
    def provisional(self) -> bool:
        return self.games < SETTLED_GAMES


def is_stranger(actor: Actor, club_id: str) -> bool:
    return not actor.has(Role.READER, club_id)


def visible_players(actor: Actor, club_id: str) -> QuerySet[Player]:
    players = Player.objects.filter(club_id=club_id)
    if not is_stranger(actor, club_id):
        return players
    them = OuterRef("pk")
    entered = Entry.objects.filter(Q(player=them) | Q(partner=them), tournament__private=False)
    seated = Seat.objects.filter(player=them, game__private=False)
    return players.filter(Exists(entered) | Exists(seated))


def find_player(actor: Actor, player_id: str) -> Player:
    player = Player.objects.select_related("club").filter(pk=player_id).first()
    if player is None or not visible_players(actor, player.club_id).filter(pk=player_id).exists():
        raise NotFoundError
    return player


def list_players(actor: Actor, club_id: str, search: str = "") -> list[Listed]:
    """Best rating first, then those who have not played, A to Z."""
    careers = StoredCareer.objects.filter(
        player__club_id=club_id, public=is_stranger(actor, club_id)
    )
    figures = {row[0]: row[1:] for row in careers.values_list("player", "rating", "games", "wins")}
    wanted = folded(search.strip())
    listed = [
        Listed(player, *figures.get(player.pk, (None, 0, 0)))
        for player in visible_players(actor, club_id).order_by("created_at", "pk")
        if wanted in folded(player.name)
    ]
    return sorted(
        listed, key=lambda row: (row.rating is None, -(row.rating or 0), row.player.folded_name)
    )
