"""Same as last week."""

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.copying import services as copying
from tournaments.running.api import serializers as shapes
from tournaments.running.api.base import TournamentEndpoint


class Copy(TournamentEndpoint):
    @extend_schema(
        operation_id="copy_tournament", request=None, responses={201: shapes.TournamentSerializer}
    )
    def post(self, request: Request, id: str) -> Response:
        """A new draft with the same settings, and the same entries waiting to check in."""
        return Response(self.described(copying.copy_tournament(self.actor, id).pk), 201)
