"""Players entering themselves."""

from rest_framework.request import Request
from rest_framework.response import Response

from scorekeeper.access.actors import Actor
from scorekeeper.errors import only_item
from scorekeeper.web.api.authentication import BearerAuthentication
from scorekeeper.web.api.operations import writes
from scorekeeper.web.api.parsing import Example
from tournaments.entries.api.entries import EntrySerializer, NewEntrySerializer
from tournaments.entries.services import entering
from tournaments.models import Tournament
from tournaments.running.api.base import TournamentEndpoint


class SignUpSerializer(NewEntrySerializer):
    player_ids = None  # type: ignore[assignment]
    external_id = None  # type: ignore[assignment]

    example: Example = {"name": "Aces", "players": ["Ann", "Bo"], "contact": "ann@example.org"}


class SignUpAuthentication(BearerAuthentication):
    unknown = "Send the tournament’s sign-up key. If you did, sign-up is closed."

    def actor_for(self, secret: str) -> Actor | None:
        if not (secret.isascii() and secret.isalnum()):
            return None
        keys = dict(Tournament.objects.filter(sign_up_key=secret).values_list("pk", "sign_up_key"))
        return Actor(keys=keys) if keys else None


class SignUp(TournamentEndpoint):
    authentication_classes = [SignUpAuthentication]

    @writes("sign_up", SignUpSerializer, {201: EntrySerializer})
    def post(self, request: Request, id: str) -> Response:
        """Players enter themselves. The Bearer token is the tournament's `sign_up_key`.

        A team that is already in gets its entry's id, with the names that it has just sent.
        """
        with only_item():
            entry = entering.sign_up(id, self.actor.keys.get(id, ""), self.given)
        return Response(EntrySerializer.write(entry, warnings=[]), 201)
