"""Renaming, merging and anonymising players."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from django.db.models import Q, QuerySet

from scorekeeper.access.actors import Actor, require_role
from scorekeeper.clubs.services.clubs import required_name
from scorekeeper.errors import ConflictError, InvalidError
from scorekeeper.games.services.versions import update_games
from scorekeeper.models import Event, Game, Player, Role, Seat
from scorekeeper.names import AND, MAX_NAME, folded, joined, name_from, spelling
from scorekeeper.server.jobs import enqueue
from scorekeeper.wording import bidi_safe
from scorekeeper.writing import club_lock, record, recording_together
from tournaments.models import Entry, EntryLink, PushSubscription, StandIn, Tournament
from tournaments.players.queries.directory import ANONYMOUS, entries_of
from tournaments.players.queries.players import find_player
from tournaments.players.services.erasing import erase_mentions
from tournaments.players.services.statistics import STATISTICS_TASK
from tournaments.running.queries.snapshot import read_snapshot
from tournaments.running.services.reseating import reseat

# As in "Ann Lee (2)", which tells namesakes apart.
NAMESAKE_NUMBER = re.compile(r" \(\d+\)$")


def rename_player(actor: Actor, player_id: str, name: str) -> Player:
    """Entries, games and champions follow. The history keeps the name as it was."""
    with _managing(actor, player_id) as player:
        old, name = _logged(player), required_name(name, "The player")
        if name != player.name:
            _announce(actor, player, _rename(player, name))
            record(
                actor,
                player,
                "player.renamed",
                old["name"],
                name,
                before=old,
                after=_logged(player),
            )
        return player


def merge_players(actor: Actor, player_id: str, duplicate_id: str) -> Player:
    """The duplicate's entries and games pass to the player, and the duplicate is deleted."""
    with _managing(actor, player_id) as player:
        duplicate = player.club.players.exclude(pk=player.pk).filter(pk=duplicate_id).first()
        if duplicate is None:
            raise InvalidError("Choose another of the club’s players.", "duplicate")
        _check_one_person(player, duplicate)
        old, new = _logged(duplicate), _logged(player)
        events = _rename(duplicate, player.name)
        duplicate.entries.update(player=player)
        duplicate.partner_entries.update(partner=player)
        duplicate.seats.update(player=player)
        duplicate.stand_ins.update(player=player)
        duplicate.absences.update(out=player)
        # The history is where former names and old ids are looked up.
        Event.objects.filter(subject=duplicate.pk).update(subject=player.pk)
        duplicate.delete()
        _announce(actor, player, events)
        record(actor, player, "player.merged", old["name"], player.name, before=old, after=new)
        enqueue(STATISTICS_TASK, player.club_id)
        return player


def anonymise_player(actor: Actor, player_id: str) -> Player:
    """Results stay, under a stock name. Names and contact details go, from the history too."""
    with _managing(actor, player_id) as player:
        history = Event.objects.filter(subject=player.pk).values_list("before", flat=True)
        names = {player.name, *(before["name"] for before in history if before)}
        contacts = set(_entries(player).values_list("contact", flat=True))
        events = _rename(player, _stock_name(player))
        _entries(player).update(contact="", external_id="")
        EntryLink.objects.filter(entry__in=_entries(player)).delete()
        PushSubscription.objects.filter(entry__in=_entries(player)).delete()
        events |= erase_mentions(player, names, contacts, events)
        _announce(actor, player, events)
        record(actor, player, "player.anonymised", player.name, after=_logged(player))
        return player


@contextmanager
def _managing(actor: Actor, player_id: str) -> Iterator[Player]:
    club_id = find_player(actor, player_id).club_id
    require_role(actor, Role.DIRECTOR, club_id)
    with club_lock(club_id):
        yield find_player(actor, player_id)


def _entries(player: Player) -> QuerySet[Entry]:
    return entries_of([player.pk])


def _stand_ins(player: Player) -> QuerySet[StandIn]:
    """Those that name the player, as in or as out."""
    return StandIn.objects.filter(Q(player=player) | Q(out=player))


def _stands_in_beside(player: Player, other: Player) -> bool:
    """Whether `player` is a stand-in in a match that `other` is in, or is out of."""
    theirs = set(_entries(other).values_list("pk", flat=True))
    named = set(_stand_ins(other).values_list("match", flat=True))
    return any(
        match_id in named or not theirs.isdisjoint(entry for side in sides for entry in side)
        for match_id, sides in player.stand_ins.values_list("match", "match__sides")
    )


def _check_one_person(player: Player, duplicate: Player) -> None:
    one_team = _entries(player) & _entries(duplicate)
    one_table = Seat.objects.filter(player=player, game__seats__player=duplicate)
    one_match = _stands_in_beside(player, duplicate) or _stands_in_beside(duplicate, player)
    if one_team.exists() or one_table.exists() or one_match:
        raise ConflictError("They have shared a team or a table, so they are two people.")
    still_to_play = Entry.objects.filter(withdrawn=False).exclude(
        tournament__status=Tournament.Status.FINISHED
    )
    theirs = (still_to_play & _entries(duplicate)).values("tournament")
    if entry := (still_to_play & _entries(player)).filter(tournament__in=theirs).first():
        event = bidi_safe(entry.tournament.name)
        raise ConflictError(f"Both are entered in {event}. Remove or withdraw one entry first.")


def _stock_name(player: Player) -> str:
    taken = player.club.players.exclude(pk=player.pk).filter(name__startswith=ANONYMOUS)
    names = set(taken.values_list("name", flat=True))
    return next(name for n in range(1, len(names) + 2) if (name := f"{ANONYMOUS} {n}") not in names)


def _rename(player: Player, name: str) -> set[str]:
    """Returns the ids of the tournaments that the player has been in."""
    entries = list(_entries(player).select_related("player", "partner"))
    running = Tournament.objects.filter(
        pk__in=_entries(player).values("tournament"), status=Tournament.Status.RUNNING
    )
    old_names = {tournament: read_snapshot(tournament).names for tournament in running}
    for entry in entries:
        position = entry.players.index(player)
        entry.name = _following(entry.name, entry.player_names, position, name)[:MAX_NAME]
    Entry.objects.bulk_update(entries, ["name"], batch_size=200)

    games = []
    for seat in player.seats.select_related("game"):
        side = seat.game.sides[seat.side]
        side["name"] = _following(side["name"], side["players"], seat.position, name)
        side["players"][seat.position] = name
        games.append(seat.game)
    Game.objects.bulk_update(games, ["sides"], batch_size=100)
    update_games(Game.objects.filter(seats__player=player))

    player.name, player.folded_name = name, spelling(name)
    player.save()
    for tournament, names in old_names.items():
        reseat(tournament, names)
    stood_in = _stand_ins(player).values_list("entry__tournament", flat=True)
    return {*(e.tournament_id for e in entries), *(game.parent for game in games), *stood_in}


def _following(label: str, players: Sequence[str], position: int, name: str) -> str:
    """A label that was made of its players' names follows them. A team's own name stays."""
    if folded(label) == folded(name_from(players)):
        parts = list(players)
    else:
        parts = label.split(AND)
        if len(parts) != len(players):
            return label
        if folded(NAMESAKE_NUMBER.sub("", parts[position])) != folded(players[position]):
            return label
    parts[position] = name
    return joined(parts)


def _announce(actor: Actor, player: Player, tournament_ids: set[str]) -> None:
    """Boards, season tables and statistics learn of a change from an event in its tournament."""
    tournaments = list(Tournament.objects.filter(pk__in=tournament_ids).order_by("created_at"))
    with recording_together():
        for tournament in tournaments:
            if tournament.champions:
                snapshot = read_snapshot(tournament)
                tournament.champions = list(map(snapshot.name, snapshot.state.champions()))
                tournament.save(update_fields=["champions"])
            record(actor, tournament, "tournament.changed:player", player.name)


def _logged(player: Player) -> dict[str, str]:
    return {"id": player.pk, "name": player.name}
