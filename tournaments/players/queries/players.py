"""The club's players. To a stranger, private events and those seen only there do not exist."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from django.db.models import Exists, OuterRef, Q, QuerySet

from scorekeeper.access.actors import Actor
from scorekeeper.errors import NotFoundError
from scorekeeper.models import Player, Role, Seat
from scorekeeper.names import a_to_z, appearance, folded, shown_name, told_apart
from tournaments.models import Entry, StoredCareer
from tournaments.players.queries.directory import Directory, Label, last_seen, merged_into

# A rating that rests on fewer games than this is mostly luck.
SETTLED_GAMES = 10


class Listed(NamedTuple):
    """`rating` is None before the first game."""

    player: Player
    label: Label
    rating: float | None = None
    games: int = 0
    wins: int = 0
    draws: int = 0

    @property
    def losses(self) -> int:
        return self.games - self.wins - self.draws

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
    """The id of a record that was merged away finds the player who took it over."""
    players = Player.objects.select_related("club")
    player = (
        players.filter(pk=player_id).first() or players.filter(pk=merged_into(player_id)).first()
    )
    if player is None or not visible_players(actor, player.club_id).filter(pk=player.pk).exists():
        raise NotFoundError
    return player


def labels_in(actor: Actor, club_id: str) -> dict[str, Label]:
    """By player id, the same on every page. A namesake whom the actor may not see is left out."""
    players = Player.objects.filter(club_id=club_id).order_by("created_at", "pk")
    names = dict(players.values_list("pk", "name"))
    notes = {}
    if alike := _look_alikes(names):
        shown = visible_players(actor, club_id).filter(pk__in=alike).values_list("pk", flat=True)
        for hidden in alike.difference(shown):
            del names[hidden]
        notes = last_seen(_look_alikes(names), public=is_stranger(actor, club_id))
    return {pk: Label(name, notes.get(pk, "")) for pk, name in told_apart(names).items()}


def _look_alikes(names: Mapping[str, str]) -> set[str]:
    looks = {pk: appearance(shown_name(name)) for pk, name in names.items()}
    counts = Counter(looks.values())
    return {pk for pk, look in looks.items() if counts[look] > 1}


def list_players(actor: Actor, club_id: str, search: str = "") -> list[Listed]:
    """Best rating first, then those who have not played, A to Z. Former names are searched too."""
    careers = StoredCareer.objects.filter(
        player__club_id=club_id, public=is_stranger(actor, club_id)
    )
    columns = ("player", "rating", "games", "wins", "draws")
    figures = {row[0]: row[1:] for row in careers.values_list(*columns)}
    labels, directory, wanted = labels_in(actor, club_id), Directory(club_id), folded(search)
    visible = set(visible_players(actor, club_id).values_list("pk", flat=True))
    listed = [
        Listed(player, labels[pk], *figures.get(pk, ()))
        for pk, player in directory.players.items()
        if pk in visible and pk in labels and any(wanted in name for name in directory.names[pk])
    ]
    return sorted(
        listed, key=lambda row: (row.rating is None, -(row.rating or 0), a_to_z(row.player.name))
    )
