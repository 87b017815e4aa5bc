"""A club's own settings."""

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from scorekeeper.clubs.queries import find_club
from scorekeeper.clubs.services import clubs
from scorekeeper.web.api.base import Endpoint
from scorekeeper.web.api.operations import reads, writes
from scorekeeper.web.api.parsing import (
    Choice,
    Example,
    PublicUrl,
    ResponseSerializer,
    StrictSerializer,
    name_field,
)


class ClubChangeSerializer(StrictSerializer):
    name = name_field(required=False)
    time_zone = serializers.CharField(max_length=64, required=False, help_text="An IANA name.")
    trick_word = Choice(["tricks", "books"], required=False)

    example: Example = {"time_zone": "America/Chicago", "trick_word": "books"}


class ClubSerializer(ResponseSerializer, ClubChangeSerializer):
    id = serializers.CharField()
    url = PublicUrl()


class OwnClub(Endpoint):
    public = False

    @reads("get_own_club", ClubSerializer)
    def get(self, request: Request) -> Response:
        """The club that the token acts for."""
        return Response(ClubSerializer.write(self.club))

    @writes("change_club", ClubChangeSerializer, ClubSerializer)
    def patch(self, request: Request) -> Response:
        stored = {name: getattr(self.club, name) for name in clubs.SETTINGS}
        changed = clubs.change_club(self.actor, self.club, **stored | self.given)
        return Response(ClubSerializer.write(changed))


class ClubDetail(Endpoint):
    @reads("get_club", ClubSerializer, tags=["club"])
    def get(self, request: Request, id: str) -> Response:
        return Response(ClubSerializer.write(find_club(self.actor, id)))
