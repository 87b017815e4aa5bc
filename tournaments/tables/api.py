"""Closing tables, and the codes on their cards."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from scorekeeper.server.address import public_url
from scorekeeper.web.api.paging import PageQuery, page, page_of
from scorekeeper.web.api.parsing import StrictSerializer
from scorekeeper.web.api.schema import DRY_RUN
from tournaments.models import TableCode
from tournaments.running.api.base import TournamentEndpoint
from tournaments.running.api.serializers import TournamentSerializer
from tournaments.tables.services import tables


class TableChangeSerializer(StrictSerializer):
    closed = serializers.BooleanField()


class TableSerializer(TableChangeSerializer):
    label = serializers.CharField()  # type: ignore[assignment]
    url = serializers.URLField(help_text="What its QR card opens. Keep it from the public.")


class TableEndpoint(TournamentEndpoint):
    public = False

    def table_json(self, code: TableCode) -> dict[str, object]:
        closed = code.table in self.tournament.closed_tables
        return {
            "label": str(code.table),
            "closed": closed,
            "url": public_url(code.get_absolute_url()),
        }


class Tables(TableEndpoint):
    @extend_schema(
        operation_id="list_tables", parameters=[PageQuery], responses=page_of(TableSerializer)
    )
    def get(self, request: Request, id: str) -> Response:
        return page(request, tables.table_codes(self.actor, id), self.table_json)


class TableDetail(TableEndpoint):
    @extend_schema(
        operation_id="change_table",
        parameters=[DRY_RUN],
        request=TableChangeSerializer,
        responses=TournamentSerializer,
    )
    def put(self, request: Request, id: str, number: int) -> Response:
        """Close or open a table. A game that is being played there finishes first."""
        closed = TableChangeSerializer.read(request.data)["closed"]
        return self.act(lambda: tables.set_table_closed(self.actor, id, number, closed))


class NewTableCode(TableEndpoint):
    @extend_schema(operation_id="replace_table_code", request=None, responses=TableSerializer)
    def post(self, request: Request, id: str, number: int) -> Response:
        """The old card stops working, and so do the phones that scanned it."""
        return Response(self.table_json(tables.replace_table_code(self.actor, id, number)))
