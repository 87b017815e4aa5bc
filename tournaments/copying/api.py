"""Same as last week."""

from rest_framework.request import Request
from rest_framework.response import Response

from scorekeeper.web.api.operations import writes
from tournaments.copying import services as copying
from tournaments.running.api.base import TournamentEndpoint
from tournaments.running.api.serializers import TournamentSerializer


class Copy(TournamentEndpoint):
    @writes("copy_tournament", None, {201: TournamentSerializer})
    def post(self, request: Request, id: str) -> Response:
        """A new draft with the same settings, and the same entries waiting to check in."""
        return Response(self.described(copying.copy_tournament(self.actor, id).pk), 201)
