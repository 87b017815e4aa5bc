from collections.abc import Callable
from functools import cached_property

from rest_framework.response import Response

from scorekeeper.games.api.serializers import ReasonSerializer
from scorekeeper.models import Role
from scorekeeper.web.api.base import Endpoint
from scorekeeper.writing import rehearsal
from tournaments.models import Tournament
from tournaments.running.api.serializers import tournament_json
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

    def described(self, tournament_id: str) -> dict[str, object]:
        tournament = find_tournament(self.actor, tournament_id)
        for_club = self.actor.has(Role.READER, tournament.club_id)
        return tournament_json(tournament, list(tournament.stages.all()), for_club)

    def act(self, action: Callable[[], object], status: int = 200) -> Response:
        """Do it, or with dry_run only say what it would do, and answer with the tournament."""

        def write() -> dict[str, object]:
            action()
            return self.described(self.kwargs["id"])

        return self.rehearsable(write, status)

    def rehearsable(self, write: Callable[[], dict[str, object]], status: int = 200) -> Response:
        with rehearsal(self.dry_run) as effects:
            body = write()
        return Response({**body, "effects": effects} if self.dry_run else body, status)
