"""Naming a stand-in, and taking one back. Either changes who is credited with the match's games."""

from typing import NamedTuple

from scorekeeper import quotas
from scorekeeper.access.actors import Actor
from scorekeeper.clubs.services.players import new_player
from scorekeeper.errors import ConflictError, InvalidError, or_not_found
from scorekeeper.models import Player, Role, Seat
from scorekeeper.names import tidy_name
from scorekeeper.wording import bidi_safe
from tournaments.engine.namesakes import Meaning
from tournaments.entries.queries.identifying import NEW
from tournaments.models import Entry, StandIn
from tournaments.running.queries.matches import MatchCard
from tournaments.running.queries.rooms import room_mates
from tournaments.running.queries.snapshot import Snapshot, read_snapshot
from tournaments.running.services.advancing import directing, owe_work
from tournaments.running.services.reseating import pass_seat
from tournaments.running.services.stand_in_events import log_stand_in
from tournaments.stand_ins.queries import (
    Place,
    allowances,
    find_card,
    has_seats,
    is_over,
    tournament_of,
)


class Named(NamedTuple):
    stand_in: StandIn
    warnings: list[str]


def add_stand_in(
    actor: Actor, match_id: str, entry_id: str, out: str, name: str, chosen: str = ""
) -> Named:
    """`name` plays for `out`, from the game in play or, once the match is over, in all of it.

    `chosen` may say which player of that name: an id, or `NEW`. A repeat changes nothing.
    """
    with directing(actor, tournament_of(match_id), Role.SCORER) as tournament:
        snapshot = read_snapshot(tournament)
        card = find_card(snapshot, match_id)
        place = Place(snapshot, card, _entry_in(snapshot, card, entry_id), out)
        if not (name := tidy_name(name, "in")):
            raise InvalidError("Name the stand-in.", "in")
        meant = _meant(place, name, chosen)
        if there := place.stand_in:
            same_name = there.player in place.directory.called(name)
            if same_name and chosen in ("", NEW, there.player_id):
                return Named(there, [])
            raise ConflictError(
                f"{_shown(there.player)} already stands in for {_shown(place.out)}. "
                "Take that back first."
            )
        _check_allowance(snapshot, card, place.entry)
        if meant.player:
            _check_free(snapshot, card, player := place.directory.players[meant.player])
        else:
            quotas.PLAYERS.check(tournament.club, in_play=True)
            (player := new_player(tournament.club_id, name)).save()
        ended = 0 if is_over(card) else sum(game.result.ended for game in card.games)
        stand_in = StandIn.objects.create(
            match_id=match_id, entry=place.entry, out=place.out, player=player, first_game=ended + 1
        )
        tournament.has_stand_ins = True
        tournament.save(update_fields=["has_stand_ins"])
        _swap(card, stand_in, place.out, player)
        log_stand_in(actor, snapshot, "stand_in.added" + ":guessed" * meant.guessed, stand_in)
        owe_work(tournament.pk)
        doubt = f"Several players are called “{_shown(player)}”, and which is meant is a guess."
        return Named(stand_in, [doubt] * meant.guessed)


def remove_stand_in(actor: Actor, match_id: str, stand_in_id: str) -> None:
    """The player who was out has the seat again, and the credit for any games played in it."""
    with directing(actor, tournament_of(match_id), Role.SCORER) as tournament:
        snapshot = read_snapshot(tournament)
        card = find_card(snapshot, match_id)
        found = (each for each in snapshot.stand_ins.get(match_id, ()) if each.pk == stand_in_id)
        stand_in = or_not_found(next(found, None), "That stand-in has already been taken back.")
        _check_free(snapshot, card, stand_in.out)
        _swap(card, stand_in, stand_in.player, stand_in.out)
        log_stand_in(actor, snapshot, "stand_in.removed", stand_in)
        stand_in.delete()
        owe_work(tournament.pk)


def _entry_in(snapshot: Snapshot, card: MatchCard, entry_id: str) -> Entry:
    if entry_id not in card.entries:
        raise InvalidError("That entry is not in this match.", "entry")
    if not has_seats(card):
        why = "was not played" if is_over(card) else "does not have both its sides yet"
        raise ConflictError(f"That match {why}, so it takes no stand-in.")
    return snapshot.entries[entry_id]


def _meant(place: Place, name: str, chosen: str) -> Meaning:
    called = {player.pk for player in place.directory.called(name)}
    if chosen == NEW:
        return Meaning(None)
    if chosen and chosen not in called:
        message = f"The club has no player called “{bidi_safe(name)}” with that id."
        raise InvalidError(message, "in_id")
    if called and ({chosen} if chosen else called) <= place.in_the_match:
        raise InvalidError(f"{bidi_safe(name)} is already in this match.", "in")
    return Meaning(chosen) if chosen else place.meaning(name)


def _check_allowance(snapshot: Snapshot, card: MatchCard, entry: Entry) -> None:
    allowance = allowances(snapshot, card.stage)[entry.pk]
    if allowance.most == 0:
        raise ConflictError("This stage allows no stand-ins.")
    if allowance.spent:
        count = "one stand-in" if allowance.most == 1 else f"{allowance.most} stand-ins"
        raise ConflictError(f"{_shown(entry)} has had the {count} that this stage allows.")


def _check_free(snapshot: Snapshot, card: MatchCard, player: Player) -> None:
    """A match with no table needs no check: it is called only once its players are free."""
    if card.status != "playing":
        return
    for event in (snapshot, *map(read_snapshot, room_mates(snapshot.tournament))):
        for match in event.state.playing():
            if match.id != card.id and player.pk in event.state.people(match):
                raise ConflictError(f"{_shown(player)} is playing at table {match.table} now.")


def _swap(card: MatchCard, stand_in: StandIn, old: Player, new: Player) -> None:
    games = [game.id for game in card.games[stand_in.first_game - 1 :]]
    side = int(stand_in.entry_id in card.sides[1].entries)
    for seat in Seat.objects.filter(game__in=games, side=side, player=old).select_related("game"):
        pass_seat(seat, new)


def _shown(named: Player | Entry) -> str:
    return bidi_safe(str(named))
