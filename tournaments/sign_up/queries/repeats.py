"""Whether somebody who signs up is in already."""

import re
from itertools import permutations

from django.db.models import Q

from scorekeeper.models import Player
from scorekeeper.names import folded
from tournaments.entries.queries.identifying import Team
from tournaments.models import Entry, Tournament
from tournaments.players.queries.directory import Directory

# Enough of a phone number to tell it from another, without its country's or trunk prefix.
PHONE_DIGITS = 7


def repeated_entry(tournament: Tournament, team: Team) -> Entry | None:
    """The entry that the team already has, holding only what was typed. Never save it."""
    directory = Directory(tournament.club_id)
    entries = tournament.entries.filter(withdrawn=False).select_related("player", "partner")
    if team.players:
        named = directory.called(team.players[0])
        entries = entries.filter(Q(player__in=named) | Q(partner__in=named) | Q(player=None))
    for entry in entries:
        players = _among(directory, team, entry)
        if _is_repeat(team, entry, players):
            typed = [Player(pk=p.pk, name=n) for p, n in zip(players, team.players, strict=False)]
            told = Entry(pk=entry.pk, name=team.name, seed=entry.seed, checked_in=entry.checked_in)
            told.player, told.partner, *_ = *typed, None, None
            told.waiting = entry.waiting
            return told
    return None


def _among(directory: Directory, team: Team, entry: Entry) -> tuple[Player, ...]:
    """The entry's players in the order that the team names them. Empty if it names others."""
    for players in permutations(entry.players, len(team.players)):
        named = zip(team.players, players, strict=True)
        if all(folded(name) in directory.names[player.pk] for name, player in named):
            return players
    return ()


def _is_repeat(team: Team, entry: Entry, players: tuple[Player, ...]) -> bool:
    same_name = folded(team.name) == folded(entry.name)
    if not (team.players and entry.players):
        return same_name
    if len(players) != 1:
        return len(players) == 2
    # One name is little to go on: it may be a namesake's.
    mine, theirs = _contact(team.contacts[0]), _contact(entry.contact)
    if entry.partner:
        return same_name or bool(mine and mine == theirs)
    return mine == theirs or not (mine and theirs)


def _contact(typed: str) -> str:
    """The same however a phone number is punctuated."""
    digits = "" if "@" in typed else re.sub(r"\D", "", typed)
    return digits[-PHONE_DIGITS:] or folded(typed)
