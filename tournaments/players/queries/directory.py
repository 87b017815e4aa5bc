"""A club's players by every name that they have had, and what tells namesakes apart."""

from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

from django.db.models import Q, QuerySet
from django.utils.formats import date_format

from scorekeeper.models import Event, Player
from scorekeeper.names import folded
from scorekeeper.wording import bidi_safe
from tournaments.models import Entry

ANONYMOUS = "Former player"


class Directory:
    """Former names are read from the history, so that anonymising has one place to erase."""

    def __init__(self, club_id: str) -> None:
        players = Player.objects.filter(club_id=club_id)
        self.players = {player.pk: player for player in players.order_by("created_at", "pk")}
        # Folded, by player id.
        self.names = {pk: {folded(player.name)} for pk, player in self.players.items()}
        changes = Event.objects.filter(
            subject__in=players.values("pk"), kind__in=["player.renamed", "player.merged"]
        )
        for player_id, before in changes.values_list("subject", "before"):
            if before and player_id in self.names and not before["name"].startswith(ANONYMOUS):
                self.names[player_id].add(folded(before["name"]))
        self._by_name: dict[str, list[Player]] = defaultdict(list)
        for player_id, names in self.names.items():
            for name in names:
                self._by_name[name].append(self.players[player_id])

    def called(self, name: str) -> list[Player]:
        """Those who have or had the name, oldest first."""
        return self._by_name.get(folded(name), [])


class Label(NamedTuple):
    """How a player is listed. Only a namesake has a number after the name, or a `note`."""

    name: str
    note: str = ""


def merged_into(duplicate_id: str) -> str | None:
    """The id of the player who took over a record that is gone."""
    merges = Event.objects.filter(subject__in=Player.objects.values("pk"), kind="player.merged")
    return merges.filter(before__id=duplicate_id).values_list("subject", flat=True).first()


def entries_of(player_ids: Collection[str]) -> QuerySet[Entry]:
    return Entry.objects.filter(Q(player__in=player_ids) | Q(partner__in=player_ids))


def last_seen(player_ids: Collection[str], public: bool = False) -> dict[str, str]:
    """By id, such as "with Ann Moss at Club night, 3 Mar 2026"."""
    entries = entries_of(player_ids).select_related("player", "partner", "tournament__club")
    entries = entries.filter(tournament__private=False) if public else entries
    notes = {}
    for entry in sorted(entries, key=lambda entry: entry.tournament.held_at):
        event = entry.tournament
        day = date_format(event.held_at.astimezone(event.club.zone), "j M Y")
        for player in entry.players:
            partner = "".join(f"with {bidi_safe(str(p))} " for p in entry.players if p != player)
            notes[player.pk] = f"{partner}at {bidi_safe(event.name)}, {day}"
    return {pk: notes[pk] for pk in player_ids if pk in notes}
