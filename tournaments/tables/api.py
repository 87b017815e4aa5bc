"""Closing tables, and the codes on their cards."""

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from scorekeeper.web.api.operations import lists, writes
from scorekeeper.web.api.parsing import PublicUrl, StrictSerializer
from tournaments.running.api.base import TournamentEndpoint
from tournaments.running.api.serializers import TournamentSerializer
from tournaments.tables.services import tables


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
