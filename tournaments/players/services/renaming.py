"""Carrying a player's new name through their past, a few tournaments at a time.

The request that asks for it does the work, between other people's saves. If that is cut short,
the sweep finishes it.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence

from django.db.models import Q

from scorekeeper import bulk
from scorekeeper.access.actors import Actor
from scorekeeper.games.services.versions import update_games
from scorekeeper.models import Game, Player, Seat
from scorekeeper.names import AND, MAX_NAME, folded, joined, name_from, spelling, told_apart
from scorekeeper.writing import club_lock, record, recording_together
from tournaments.models import Entry, Renaming, StandIn, Tournament
from tournaments.players.queries.directory import entries_of
from tournaments.players.services.erasing import Erasure
from tournaments.running.queries.snapshot import read_snapshot
from tournaments.running.services.advancing import owe_work
from tournaments.running.services.reseating import reseat

TOURNAMENTS_A_STEP = 4
# As in "Ann Lee (2)", which tells namesakes apart.
NAMESAKE_NUMBER = re.compile(r" \(\d+\)$")


def begin_renaming(
    player: Player, name: str, erasing: Collection[str] = (), contacts: Collection[str] = ()
) -> None:
    """Give the player the name, and owe it to their past. Call it under the club's lock."""
    played_in = tournaments_of([player.pk])
    every = player.club.tournaments.order_by("-created_at").values_list("pk", flat=True)
    Renaming.objects.create(
        player=player,
        old_name=player.name,
        played_in=list(played_in),
        to_visit=[each for each in every if erasing or each in played_in],
        erased_names=list(erasing),
        erased_contacts=list(contacts),
    )
    player.name, player.folded_name = name, spelling(name)
    player.save()


def tournaments_of(player_ids: Collection[str]) -> set[str]:
    seats = Seat.objects.filter(player__in=player_ids)
    stand_ins = StandIn.objects.filter(Q(player__in=player_ids) | Q(out__in=player_ids))
    return {
        *entries_of(player_ids).values_list("tournament", flat=True),
        *seats.values_list("game__parent", flat=True).distinct(),
        *stand_ins.values_list("entry__tournament", flat=True),
    }


def finish_renamings(actor: Actor, club_id: str, most: int | None = None) -> None:
    """Do what the club is owed. Running it twice, or twice at once, changes nothing."""
    owed = Renaming.objects.filter(player__club=club_id).select_related("player__club")
    for renaming in owed.order_by("created_at")[:most]:
        erasure = Erasure(renaming) if renaming.erased_names else None
        for _ in bulk.in_steps(renaming.to_visit, TOURNAMENTS_A_STEP):
            with club_lock(club_id):
                if current := owed.filter(pk=renaming.pk).first():
                    _take_a_step(actor, current, erasure)
        with club_lock(club_id):
            if current := owed.filter(pk=renaming.pk).first():
                _visit_latecomers(actor, current)
        if erasure:
            erasure.outside_tournaments()
        renaming.delete()


def _take_a_step(actor: Actor, renaming: Renaming, erasure: Erasure | None) -> None:
    ids = renaming.to_visit[:TOURNAMENTS_A_STEP]
    del renaming.to_visit[:TOURNAMENTS_A_STEP]
    renaming.save(update_fields=["to_visit"])
    _visit(actor, renaming, erasure, ids)


def _visit_latecomers(actor: Actor, renaming: Renaming) -> None:
    """A copy or a qualified entry that was made between the steps may have taken the old name."""
    ours, began = renaming.player.club.tournaments, renaming.created_at
    late = Q(created_at__gte=began) | Q(qualifiers__qualifications__created_at__gte=began)
    if ids := list(ours.filter(late).values_list("pk", flat=True).distinct()):
        renaming.played_in += tournaments_of([renaming.player_id])
        # Afresh, since a namesake may have entered meanwhile.
        _visit(actor, renaming, Erasure(renaming) if renaming.erased_names else None, ids)


def _visit(actor: Actor, renaming: Renaming, erasure: Erasure | None, ids: list[str]) -> None:
    old_labels, changed = _labels(ids), set(ids).intersection(renaming.played_in)
    _rename_entries(renaming, changed)
    _rename_sides(renaming.player, changed)
    if erasure:
        changed |= erasure.in_tournaments(ids)
    labels = _labels(changed)
    with recording_together():
        for tournament in Tournament.objects.filter(pk__in=changed).order_by("created_at"):
            old, new = old_labels[tournament.pk], labels[tournament.pk]
            if tournament.status == Tournament.Status.RUNNING:
                reseat(read_snapshot(tournament), old)
            if not tournament.settled:
                # A plan that is being made from the old names must not be stored.
                owe_work(tournament.pk)
            champions = _champions(tournament, {old[pk]: new[pk] for pk in old})
            if champions != tournament.champions:
                bulk.update(Tournament, {tournament.pk: {"champions": champions}})
            # Boards, season tables and statistics learn of a change from an event.
            record(actor, tournament, "tournament.changed:player", renaming.player.name)


def _labels(tournament_ids: Collection[str]) -> dict[str, dict[str, str]]:
    """By tournament, what `Snapshot.names` would be."""
    names: dict[str, dict[str, str]] = defaultdict(dict)
    entries = Entry.objects.filter(tournament__in=tournament_ids).order_by("created_at", "seed")
    for tournament_id, entry_id, name in entries.values_list("tournament", "pk", "name"):
        names[tournament_id][entry_id] = name
    return {each: told_apart(names[each]) for each in tournament_ids}


def _rename_entries(renaming: Renaming, tournament_ids: Collection[str]) -> None:
    player = renaming.player
    theirs = entries_of([player.pk]).filter(tournament__in=tournament_ids)
    entries = list(theirs.select_related("player", "partner"))
    for entry in entries:
        names = [renaming.old_name if each == player else each.name for each in entry.players]
        position = entry.players.index(player)
        entry.name = _following(entry.name, names, position, player.name)[:MAX_NAME]
    bulk.update(Entry, {entry.pk: {"name": entry.name} for entry in entries})


def _rename_sides(player: Player, tournament_ids: Collection[str]) -> None:
    seats = list(Seat.objects.filter(player=player, game__parent__in=tournament_ids))
    games = Game.objects.filter(pk__in=[seat.game_id for seat in seats])
    sides = dict(games.values_list("pk", "sides"))
    for seat in seats:
        side = sides[seat.game_id][seat.side]
        side["name"] = _following(side["name"], side["players"], seat.position, player.name)
        side["players"][seat.position] = player.name
    bulk.update(Game, {game_id: {"sides": new} for game_id, new in sides.items()})
    update_games(games)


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


def _champions(tournament: Tournament, relabelled: Mapping[str, str]) -> list[str]:
    """Under their new labels. Only if those cannot be told are the standings worked out again."""
    sides = [[name] if name in relabelled else name.split(AND) for name in tournament.champions]
    if all(label in relabelled for side in sides for label in side):
        return [joined(relabelled[label] for label in side) for side in sides]
    snapshot = read_snapshot(tournament)
    return list(map(snapshot.name, snapshot.state.champions()))
