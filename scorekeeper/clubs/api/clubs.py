"""A club's own settings."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from scorekeeper.clubs.queries import find_club
from scorekeeper.clubs.services import clubs
from scorekeeper.models import Club
from scorekeeper.server.address import public_url
from scorekeeper.web.api.base import Endpoint
from scorekeeper.web.api.parsing import (
    Choice,
    Example,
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
    url = serializers.URLField()


def club_json(club: Club) -> dict[str, object]:
    plain = {name: getattr(club, name) for name in ("id", "name", "time_zone", "trick_word")}
    return {**plain, "url": public_url(club.get_absolute_url())}


class OwnClub(Endpoint):
    public = False

    @extend_schema(operation_id="get_own_club", responses=ClubSerializer)
    def get(self, request: Request) -> Response:
        """The club that the token acts for."""
        return Response(club_json(self.club))

    @extend_schema(
        operation_id="change_club", request=ClubChangeSerializer, responses=ClubSerializer
    )
    def patch(self, request: Request) -> Response:
        club, given = self.club, ClubChangeSerializer.read(request.data)
        stored = {"name": club.name, "time_zone": club.time_zone, "trick_word": club.trick_word}
        return Response(club_json(clubs.change_club(self.actor, club, **stored | given)))


class ClubDetail(Endpoint):
    @extend_schema(operation_id="get_club", tags=["club"], responses=ClubSerializer)
    def get(self, request: Request, id: str) -> Response:
        return Response(club_json(find_club(self.actor, id)))
