"""Turning typed names into the club's players, and adding those who are new."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from scorekeeper import quotas, sql
from scorekeeper.access.actors import Actor
from scorekeeper.clubs.services.players import new_player
from scorekeeper.errors import InvalidError
from scorekeeper.models import Player
from scorekeeper.names import folded, name_from
from scorekeeper.wording import bidi_safe
from scorekeeper.writing import later, record
from tournaments.engine.namesakes import Meaning
from tournaments.entries.queries.identifying import NEW, Team, identify
from tournaments.models import Entry, NamesakeChoice, Tournament
from tournaments.players.queries.directory import Directory


class LineUp(NamedTuple):
    name: str
    players: list[Player]
    # Those whom their name did not settle, and whether each was guessed rather than chosen.
    doubts: dict[Player, bool]

    @property
    def player(self) -> Player | None:
        return self.players[0] if self.players else None

    @property
    def partner(self) -> Player | None:
        return self.players[1] if self.players[1:] else None

    def choices_for(self, entry: Entry) -> list[NamesakeChoice]:
        return [
            NamesakeChoice(entry=entry, player=player, guessed=guessed)
            for player, guessed in self.doubts.items()
        ]


def find_line_ups(
    actor: Actor, tournament: Tournament, teams: Sequence[Team], changing: Entry | None = None
) -> list[LineUp]:
    """One for each team. Call it from a `directed` service."""
    directory = Directory(tournament.club_id)
    for at, team in enumerate(teams):
        _check_choices(directory, team, at)
    meant, repeats, displaced = identify(tournament, directory, teams, changing)
    players = {
        (at, position): directory.players[meaning.player]
        if meaning.player
        else new_player(tournament.club_id, teams[at].players[position])
        for (at, position), meaning in sorted(meant.items())
    }
    if new := [player for player in players.values() if player.pk not in directory.players]:
        quotas.PLAYERS.check(tournament.club, len(new), in_play=not tournament.is_draft)
        later(sql.Insertion(Player, new).run)
    players |= {spot: players[first] for spot, first in repeats.items()}
    for entry, position, meaning in displaced:
        later(partial(_displace, actor, tournament, entry, position, meaning))

    line_ups = []
    for at, team in enumerate(teams):
        found = [players[at, position] for position in range(len(team.players))]
        if len(set(found)) < len(found):
            raise InvalidError("One player cannot be both partners.", at, "players")
        doubts = {
            player: not team.choice(position)
            for position, player in enumerate(found)
            if team.choice(position) or meant.get((at, position), Meaning(None)).guessed
        }
        line_ups.append(LineUp(_todays_name(team, found), found, doubts))
    return line_ups


def _check_choices(directory: Directory, team: Team, at: int) -> None:
    if any(team.chosen[len(team.players) :]):
        raise InvalidError("Give no more ids than players.", at, "player_ids")
    for name, choice in zip(team.players, team.chosen, strict=False):
        if choice not in ("", NEW, *(player.pk for player in directory.called(name))):
            message = f"The club has no player called “{bidi_safe(name)}” with that id."
            raise InvalidError(message, at, "player_ids")


def _todays_name(team: Team, players: Sequence[Player]) -> str:
    """An entry that goes by its players' names does not bring back a former one."""
    if team.name != name_from(team.players):
        return team.name
    return name_from(
        typed if folded(typed) == folded(player.name) else player.name
        for typed, player in zip(team.players, players, strict=True)
    )


def _displace(
    actor: Actor, tournament: Tournament, entry: Entry, position: int, meaning: Meaning
) -> None:
    """Give an entry a namesake in place of the player who has turned up in another."""
    was = entry.players[position]
    player_id = meaning.player
    if player_id is None:
        (player := new_player(was.club_id, was.name)).save()
        player_id = player.pk
    field = "player" if entry.player == was else "partner"
    Entry.objects.filter(pk=entry.pk).update(**{field: player_id})
    entry.namesake_choices.filter(player=was).delete()
    entry.namesake_choices.create(player_id=player_id, guessed=True)
    record(actor, tournament, "entry.changed:namesake", entry.name, was.name, subject=entry.pk)
