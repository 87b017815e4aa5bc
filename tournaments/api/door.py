"""Signing up, and checking in."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from scorekeeper.access import Actor
from scorekeeper.api.authentication import BearerAuthentication
from scorekeeper.api.parsing import Answer, Example, Shape
from scorekeeper.errors import InvalidError
from tournaments.api.base import TournamentEndpoint
from tournaments.api.entries import EntrySerializer, NewEntrySerializer, entry_json
from tournaments.formats.base import MAX_ENTRIES
from tournaments.models import Tournament
from tournaments.services import entering, entries


def _ids(**options: Any) -> serializers.ListField:
    return serializers.ListField(child=serializers.CharField(), max_length=MAX_ENTRIES, **options)


class CheckInSerializer(Shape):
    present = _ids(default=list, help_text="Entry ids.")
    absent = _ids(default=list, help_text="Entries in neither list stay as they are.")


class AttendanceSerializer(Answer):
    present = _ids()
    absent = _ids()


class SignUpSerializer(NewEntrySerializer):
    player_ids = None  # type: ignore[assignment]
    external_id = None  # type: ignore[assignment]

    example: Example = {"name": "Aces", "players": ["Ann", "Bo"], "contact": "ann@example.org"}


class CheckIn(TournamentEndpoint):
    @extend_schema(
        operation_id="check_in", request=CheckInSerializer, responses=AttendanceSerializer
    )
    def post(self, request: Request, id: str) -> Response:
        """Check many entries in or out at once. The answer lists them all, in seed order."""
        given, listed = CheckInSerializer.read(request.data), self.tournament.entries
        known, present = set(listed.values_list("pk", flat=True)), set(given["present"])
        for name, ids in given.items():
            for index, entry in enumerate(ids):
                if entry not in known:
                    raise InvalidError("The tournament has no such entry.", name, index)
                if name == "absent" and entry in present:
                    raise InvalidError("That entry is also listed as present.", name, index)
        entries.check_in(self.actor, id, {*present, *given["absent"]}, present)
        now = list(listed.values_list("pk", "checked_in"))
        came = [entry for entry, here in now if here]
        return Response({"present": came, "absent": [entry for entry, here in now if not here]})


class SignUpAuthentication(BearerAuthentication):
    unknown = "Send the tournament’s sign-up key. If you did, sign-up is closed."

    def actor_for(self, secret: str) -> Actor | None:
        if not (secret.isascii() and secret.isalnum()):
            return None
        keys = dict(Tournament.objects.filter(sign_up_key=secret).values_list("pk", "sign_up_key"))
        return Actor(keys=keys) if keys else None


class SignUp(TournamentEndpoint):
    authentication_classes = [SignUpAuthentication]

    @extend_schema(
        operation_id="sign_up", request=SignUpSerializer, responses={201: EntrySerializer}
    )
    def post(self, request: Request, id: str) -> Response:
        """Players enter themselves. The Bearer token is the tournament's `sign_up_key`.

        A team that is already in gets its entry's id, with the names that it has just sent.
        """
        given = SignUpSerializer.read(request.data)
        try:
            entry = entering.sign_up(id, self.actor.keys.get(id, ""), given)
        except InvalidError as error:
            raise InvalidError(error.message, *error.path[1:]) from error
        return Response({**entry_json(entry), "warnings": []}, 201)
