"""Making and changing rooms, and moving tournaments in and out of them."""

from collections.abc import Mapping
from typing import Any

from django.db.models import Q

from scorekeeper.access.actors import Actor
from scorekeeper.errors import ConflictError, InvalidError
from scorekeeper.models import Club, Role
from scorekeeper.names import required_name
from scorekeeper.wording import bidi_safe
from scorekeeper.writing import changing, differences, record
from tournaments import quotas
from tournaments.engine.planning.state import TournamentState
from tournaments.engine.planning.tables import unseat
from tournaments.models import Room, Tournament
from tournaments.running.queries.rooms import IN_PLAY
from tournaments.running.queries.snapshot import Snapshot
from tournaments.running.services.advancing import (
    directing,
    directing_room,
    owe_room_work,
    owe_work,
    replan,
    replan_room,
)


def create_room(actor: Actor, club: Club, name: str, tables: int, first_event: str = "") -> Room:
    """`first_event` is the id of a tournament to put in it."""
    with changing(actor, club.pk, Role.DIRECTOR):
        quotas.ROOMS.check(club)
        room = club.rooms.create(name=required_name(name, "The room"), tables=tables)
        record(actor, room, "room.created", room.name, after={"tables": tables})
        if first_event:
            set_room(actor, first_event, room.pk)
    return room


def change_room(actor: Actor, room_id: str, **settings: Any) -> Room:
    """Change its `name` or `tables`. A game at a table that is taken away finishes there."""
    with directing_room(actor, room_id) as room:
        if "name" in settings:
            settings["name"] = required_name(settings["name"], "The room")
        before, after = differences(vars(room), settings)
        if after:
            Room.objects.filter(pk=room.pk).update(**after)
            room.refresh_from_db()
            record(actor, room, "room.changed", room.name, before=before, after=after)
            replan_room(room.pk)
        return room


def delete_room(actor: Actor, room_id: str) -> None:
    """Its cards stop working. Its tournaments stay, each with its own tables again."""
    with directing_room(actor, room_id) as room:
        events = list(room.tournaments.filter(IN_PLAY | Q(finished_at=None)).order_by("created_at"))
        for event in events:
            _record_move(actor, event, room, "room.left")
        record(actor, room, "room.deleted", room.name)
        room.delete()
        for event in events:
            owe_work(event.pk)


def set_room(actor: Actor, tournament_id: str, room_id: str | None) -> None:
    """Put a tournament in a room, or with None in no room."""
    with directing(actor, tournament_id) as tournament:
        if room_id != tournament.room_id:
            _move(actor, tournament, room_id)


def _move(actor: Actor, tournament: Tournament, room_id: str | None) -> None:
    old, new = tournament.room, _own_room(tournament.club, room_id) if room_id else None
    tournament.room = new
    tournament.save(update_fields=["room"])
    if old:
        _record_move(actor, tournament, old, "room.left")
    if new:
        _record_move(actor, tournament, new, "room.joined")
    if new and tournament.status == Tournament.Status.RUNNING:
        replan(tournament, _only_at_open_tables)
    else:
        owe_work(tournament.pk)
    if old:
        owe_room_work(old.pk)


def check_own_tables(tournament: Tournament, settings: Mapping[str, Any]) -> None:
    """Refuse a new number of tables that would have no effect, because it stays in its room."""
    room = tournament.room
    stays = room is not None and settings.get("room_id", room.pk) == room.pk
    if room and stays and settings.get("tables") not in (None, room.tables, tournament.tables):
        message = f"It shares the tables of {bidi_safe(room.name)}. Change how many the room has."
        raise ConflictError(message, "tables")


def _own_room(club: Club, room_id: str) -> Room:
    if (room := club.rooms.filter(pk=room_id).first()) is None:
        raise InvalidError("The club has no room with that id.", "room")
    return room


def _record_move(actor: Actor, tournament: Tournament, room: Room, kind: str) -> None:
    record(actor, tournament, kind, tournament.name, room.name, subject=room.pk)


def _only_at_open_tables(now: Snapshot) -> TournamentState:
    """Games at tables that the room does not offer wait for one that it does."""
    offered = now.state.open_tables()
    return unseat(now.state, lambda match: match.table not in offered)
