from functools import cached_property

from rest_framework.response import Response

from scorekeeper.access.actors import require_role
from scorekeeper.games.api.serializers import ReasonSerializer
from scorekeeper.models import Role
from scorekeeper.web.api.base import Endpoint
from tournaments.models import Tournament
from tournaments.running.api.serializers import TournamentSerializer
from tournaments.running.queries.snapshot import find_tournament


class TournamentEndpoint(Endpoint):
    @cached_property
    def tournament(self) -> Tournament:
        return find_tournament(self.actor, self.kwargs["id"])

    @property
    def for_club(self) -> bool:
        return self.actor.has(Role.READER, self.tournament.club_id)

    @property
    def reason(self) -> str:
        return str(ReasonSerializer.read(self.request.data or {}).get("reason", ""))

    def require(self, role: Role) -> None:
        require_role(self.actor, role, self.tournament.club_id)

    def described(self, tournament_id: str) -> dict[str, object]:
        tournament = find_tournament(self.actor, tournament_id)
        for_club = self.actor.has(Role.READER, tournament.club_id)
        return TournamentSerializer.write(tournament, for_club=for_club)

    def answer(self, status: int = 200) -> Response:
        """Answer with the tournament as it now stands."""
        return Response(self.described(self.kwargs["id"]), status)
