"""Renaming, merging and anonymising players."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from django.db.models import Q, QuerySet

from scorekeeper.access.actors import Actor, require_role
from scorekeeper.errors import ConflictError, InvalidError
from scorekeeper.models import Event, Player, Role, Seat
from scorekeeper.names import required_name
from scorekeeper.server.jobs import enqueue
from scorekeeper.wording import bidi_safe
from scorekeeper.writing import club_lock, record
from tournaments.models import Entry, EntryLink, PushSubscription, Renaming, StandIn, Tournament
from tournaments.players.queries.directory import ANONYMOUS, entries_of
from tournaments.players.queries.players import find_player
from tournaments.players.services.renaming import begin_renaming, finish_renamings, tournaments_of
from tournaments.players.services.statistics import STATISTICS_TASK


def rename_player(actor: Actor, player_id: str, name: str) -> Player:
    """Entries, games and champions follow. The history keeps the name as it was."""
    with _managing(actor, player_id) as player:
        old, name = _logged(player), required_name(name, "The player")
        if name != player.name:
            begin_renaming(player, name)
            new = _logged(player)
            record(actor, player, "player.renamed", old["name"], name, before=old, after=new)
    return player


def merge_players(actor: Actor, player_id: str, duplicate_id: str) -> Player:
    """The duplicate's entries and games pass to the player, and the duplicate is deleted."""
    with _managing(actor, player_id) as player:
        duplicate = player.club.players.exclude(pk=player.pk).filter(pk=duplicate_id).first()
        if duplicate is None:
            raise InvalidError("Choose another of the club’s players.", "duplicate")
        _check_one_person(player, duplicate)
        old, new = _logged(duplicate), _logged(player)
        begin_renaming(duplicate, player.name)
        Renaming.objects.filter(player=duplicate).update(player=player)
        duplicate.entries.update(player=player)
        duplicate.partner_entries.update(partner=player)
        duplicate.seats.update(player=player)
        duplicate.stand_ins.update(player=player)
        duplicate.absences.update(out=player)
        # The history is where former names and old ids are looked up.
        Event.objects.filter(subject=duplicate.pk).update(subject=player.pk)
        duplicate.delete()
        record(actor, player, "player.merged", old["name"], player.name, before=old, after=new)
    enqueue(STATISTICS_TASK, player.club_id)
    return player


def anonymise_player(actor: Actor, player_id: str) -> Player:
    """Results stay, under a stock name. Names and contact details go, from the history too."""
    with _managing(actor, player_id) as player:
        begin_renaming(player, _stock_name(player), *_names_and_contacts([player.pk]))
        _entries(player).update(contact="", external_id="")
        EntryLink.objects.filter(entry__in=_entries(player)).delete()
        PushSubscription.objects.filter(entry__in=_entries(player)).delete()
        record(actor, player, "player.anonymised", player.name, after=_logged(player))
    return player


def follow_anonymising(player_id: str, merged_ids: Collection[str]) -> None:
    """Owe what stays on this server an anonymising that was done on another.

    Call it under the club's lock, while the stored rows still have the names.
    """
    ids = [player_id, *merged_ids]
    names, contacts = _names_and_contacts(ids)
    if names:
        PushSubscription.objects.filter(entry__in=entries_of(ids)).delete()
        Renaming.objects.create(
            player_id=player_id,
            played_in=list(tournaments_of(ids)),
            to_visit=[],
            erased_names=list(names),
            erased_contacts=list(contacts),
        )


def _names_and_contacts(player_ids: Collection[str]) -> tuple[set[str], set[str]]:
    """Former names too."""
    names = set(Player.objects.filter(pk__in=player_ids).values_list("name", flat=True))
    history = Event.objects.filter(subject__in=player_ids).values_list("before", flat=True)
    names.update(before["name"] for before in history if before)
    return names, set(entries_of(player_ids).values_list("contact", flat=True))


@contextmanager
def _managing(actor: Actor, player_id: str) -> Iterator[Player]:
    """The player, under the club's lock. Afterwards, any new name is carried through their past."""
    club_id = find_player(actor, player_id).club_id
    require_role(actor, Role.DIRECTOR, club_id)
    with club_lock(club_id):
        yield find_player(actor, player_id)
    finish_renamings(actor, club_id)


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


def _logged(player: Player) -> dict[str, str]:
    return {"id": player.pk, "name": player.name}
