"""What is on at a room's tables, and whom one tournament is waiting for in another."""

from typing import NamedTuple

from django.db.models import QuerySet

from scorekeeper.access.actors import Actor
from scorekeeper.models import Player, Role
from scorekeeper.wording import bidi_safe, counted, listed
from tournaments.engine.planning.tables import call_tables
from tournaments.live.queries.board import Board
from tournaments.live.queries.shared_board import shared_board
from tournaments.models import Room, Tournament
from tournaments.running.queries.matches import MatchCard
from tournaments.running.queries.rooms import room_mates


class RoomTable(NamedTuple):
    number: int
    closed: bool
    in_use: bool
    # None at a free table, and where the caller may not see them.
    event: Tournament | None = None
    card: MatchCard | None = None


class Wait(NamedTuple):
    """A match that is held up or, in open play, a team that is passed over in the line."""

    who: str
    reason: str
    card: MatchCard | None = None

    @property
    def match(self) -> str | None:
        return self.card.id if self.card else None


class Neighbours(NamedTuple):
    """What a tournament's desk says of the others in its room."""

    waits: list[Wait]
    # Those that have games in play, and at how many tables.
    names: list[str]
    tables: list[int]

    @property
    def tables_used(self) -> list[str]:
        pairs = zip(self.names, self.tables, strict=True)
        return [f"{name} is using {counted(count, 'table')}" for name, count in pairs]


def room_tables(actor: Actor, room: Room) -> list[RoomTable]:
    """Every table, with any beyond the last whose game is still being finished."""
    at_tables: dict[int, tuple[Tournament, MatchCard] | tuple[()]] = {}
    for event in room.tournaments.filter(status=Tournament.Status.RUNNING):
        hidden = event.private and not actor.has(Role.READER, room.club_id)
        for card in shared_board(event).playing:
            at_tables[card.table or 0] = () if hidden else (event, card)
    return [
        RoomTable(n, n in room.closed_tables, n in at_tables, *at_tables.get(n, ()))
        for n in sorted({*range(1, room.tables + 1), *at_tables})
    ]


def events_outside(room: Room) -> QuerySet[Tournament]:
    """The club's unfinished tournaments that could be put in it."""
    events = room.club.tournaments.filter(finished_at=None).exclude(room=room)
    return events.select_related("room").order_by("-status", "starts_at", "created_at")


def read_neighbours(board: Board) -> Neighbours:
    others = [each for each in map(shared_board, room_mates(board.tournament)) if each.playing]
    return Neighbours(
        waits=_waits(board, others) if others else [],
        names=[bidi_safe(other.tournament.name) for other in others],
        tables=[len(other.playing) for other in others],
    )


def _waits(board: Board, others: list[Board]) -> list[Wait]:
    snapshot, state = board.snapshot, board.snapshot.state
    where = {
        person: f"{bidi_safe(other.tournament.name)}, at table {card.table}"
        for other in others
        for card in other.playing
        for person in other.snapshot.state.people(card.made_from)
    }
    # Alone, the state knows of no other tournament, so these are held up by nothing else.
    ready = {match.id for match in call_tables(state).matches() if match.status == "ready"}
    needs: list[tuple[str, frozenset[str], MatchCard | None]] = [
        (card.pairing, state.people(card.made_from), card)
        for card in board.cards
        if card.id in ready
    ]
    if not (state.ended or board.stage.stopped):
        line = board.stage.format.waiting_line(state.field(board.stage))
        needs += [(snapshot.name(side), state.people_of(side), None) for side in line]
    missed = {person for _, people, _ in needs for person in people if person in where}
    names = dict(Player.objects.filter(pk__in=missed).values_list("pk", "name"))
    return [
        Wait(who, _reason(sorted((where[each], names[each]) for each in absent)), card)
        for who, people, card in needs
        if (absent := people & names.keys())
    ]


def _reason(absent: list[tuple[str, str]]) -> str:
    """From pairs of a place and a name: "Ann Lee is playing in Side Pot, at table 3"."""
    by_place: dict[str, list[str]] = {}
    for place, name in absent:
        by_place.setdefault(place, []).append(bidi_safe(name))
    return ". ".join(
        f"{listed(names, 'and')} {'are' if names[1:] else 'is'} playing in {place}"
        for place, names in by_place.items()
    )
