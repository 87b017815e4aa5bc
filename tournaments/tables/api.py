"""Closing tables, the codes on their cards, and calling the director with one."""

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from scorekeeper.games.api.serializers import CallSerializer
from scorekeeper.web.api.base import Endpoint
from scorekeeper.web.api.fields import PublicUrl, reason_field
from scorekeeper.web.api.operations import lists, writes
from scorekeeper.web.api.parsing import StrictSerializer
from tournaments.running.api.base import TournamentEndpoint
from tournaments.running.api.serializers import TournamentSerializer
from tournaments.tables.services import calls, tables


class TableChangeSerializer(StrictSerializer):
    closed = serializers.BooleanField()


class TableSerializer(TableChangeSerializer):
    label = serializers.CharField(source="table")  # type: ignore[assignment]
    url = PublicUrl(help_text="What its QR card opens. Keep it from the public.")
    short_code = serializers.CharField(help_text="What a player types to open it. As secret.")


class Tables(TournamentEndpoint):
    @lists("list_tables", TableSerializer, public=False)
    def get(self, request: Request, id: str) -> Response:
        return self.page(tables.table_codes(self.actor, id))


class TableDetail(TournamentEndpoint):
    @writes("change_table", TableChangeSerializer, TournamentSerializer, dry_run=True)
    def put(self, request: Request, id: str, number: int) -> Response:
        """Close or open a table. A game that is being played there finishes first."""
        closed = self.given["closed"]
        tables.set_table_closed(self.actor, id, number, closed)
        return self.answer()


class NewTableCode(TournamentEndpoint):
    @writes("replace_table_code", None, TableSerializer)
    def post(self, request: Request, id: str, number: int) -> Response:
        """The old card stops working, and so do the phones that scanned it."""
        return Response(TableSerializer.write(tables.replace_table_code(self.actor, id, number)))


class TableCallSerializer(StrictSerializer):
    code = serializers.CharField(max_length=64, help_text="The last part of the table's `url`.")
    note = reason_field()


class TableCalls(Endpoint):
    @writes(
        "call_to_table", TableCallSerializer, {201: CallSerializer}, public=True, tags=["games"]
    )
    def post(self, request: Request) -> Response:
        """Call the director with a table's card, which is enough even where it cannot score."""
        return Response(CallSerializer.write(calls.call_to_table(**self.given)), 201)
