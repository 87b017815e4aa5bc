"""Rooms, and their tables."""

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from scorekeeper.web.api.base import Endpoint
from scorekeeper.web.api.fields import PublicUrl, effects_field, name_field, texts
from scorekeeper.web.api.operations import lists, reads, writes
from scorekeeper.web.api.parsing import Example, ResponseSerializer, StrictSerializer
from tournaments.engine.formats.base import MAX_ENTRIES
from tournaments.models import Room
from tournaments.rooms import services as rooms
from tournaments.running.api.serializers import count_field
from tournaments.running.queries.rooms import find_room, visible_events
from tournaments.running.services.advancing import directing_room
from tournaments.tables.api import TableChangeSerializer, TableSerializer
from tournaments.tables.services import tables


class RoomChangeSerializer(StrictSerializer):
    name = name_field(required=False)
    tables = count_field(help_text="How many. They are numbered from 1.")

    example: Example = {"tables": 14}


class NewRoomSerializer(StrictSerializer):
    name = name_field()
    tables = serializers.IntegerField(
        min_value=1, max_value=MAX_ENTRIES, help_text="How many. They are numbered from 1."
    )

    example: Example = {"name": "Main hall", "tables": 12}


class RoomSerializer(ResponseSerializer, NewRoomSerializer):
    id = serializers.CharField()
    url = PublicUrl()
    club = serializers.CharField(source="club_id")
    closed_tables = texts()
    tournaments = texts(help_text="Their ids, oldest first. Private ones take the club's token.")
    effects = effects_field()


class RoomEndpoint(Endpoint):
    def described(self, room: Room) -> dict[str, object]:
        events = visible_events(self.actor, room).values_list("pk", flat=True)
        return RoomSerializer.write(room, tournaments=list(events))


class Rooms(RoomEndpoint):
    @lists("list_rooms", RoomSerializer, public=False)
    def get(self, request: Request) -> Response:
        """The club's rooms, oldest first."""
        return self.page(self.club.rooms.order_by("created_at", "pk"), self.described)

    @writes("create_room", NewRoomSerializer, {201: RoomSerializer})
    def post(self, request: Request) -> Response:
        """A tournament shares its tables by giving its id as `room`."""
        return self.created(self.described(rooms.create_room(self.actor, self.club, **self.given)))


class RoomDetail(RoomEndpoint):
    @reads("get_room", RoomSerializer)
    def get(self, request: Request, id: str) -> Response:
        return Response(self.described(find_room(id)))

    @writes("change_room", RoomChangeSerializer, RoomSerializer, dry_run=True)
    def patch(self, request: Request, id: str) -> Response:
        """A game at a table that is taken away finishes there."""
        return Response(self.described(rooms.change_room(self.actor, id, **self.given)))

    @writes("delete_room", None, {204: None})
    def delete(self, request: Request, id: str) -> Response:
        """Its cards stop working. Its tournaments stay, each with its own tables again."""
        rooms.delete_room(self.actor, id)
        return Response(status=204)


class RoomTables(RoomEndpoint):
    @lists("list_room_tables", TableSerializer, public=False)
    def get(self, request: Request, id: str) -> Response:
        return self.page(tables.table_codes(self.actor, id, directing_room))


class RoomTableDetail(RoomEndpoint):
    @writes("change_room_table", TableChangeSerializer, RoomSerializer, dry_run=True)
    def put(self, request: Request, id: str, number: int) -> Response:
        """Close or open a table. A game that is being played there finishes first."""
        tables.set_table_closed(self.actor, id, number, self.given["closed"], directing_room)
        return Response(self.described(find_room(id)))


class NewRoomTableCode(RoomEndpoint):
    @writes("replace_room_table_code", None, TableSerializer)
    def post(self, request: Request, id: str, number: int) -> Response:
        """The old card stops working, and so do the phones that scanned it."""
        code = tables.replace_table_code(self.actor, id, number, directing_room)
        return Response(TableSerializer.write(code))
