"""The picture on a tournament's page."""

from rest_framework import serializers
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from scorekeeper.models import Role
from scorekeeper.web.api.fields import PublicUrl, Upload
from scorekeeper.web.api.operations import reads, writes
from scorekeeper.web.api.parsing import ResponseSerializer, StrictSerializer
from tournaments.flyer import services
from tournaments.flyer.pictures import LIMITS
from tournaments.flyer.queries import find_picture
from tournaments.running.api.base import TournamentEndpoint


class NewPictureSerializer(StrictSerializer):
    picture = Upload(help_text=LIMITS)


class PictureSerializer(ResponseSerializer):
    url = PublicUrl(help_text="A JPEG. For a private event, only its organizers can open it.")
    width = serializers.IntegerField()
    height = serializers.IntegerField()


class TournamentPicture(TournamentEndpoint):
    parser_classes = [MultiPartParser]

    @reads("get_picture", PictureSerializer)
    def get(self, request: Request, id: str) -> Response:
        return Response(PictureSerializer.write(find_picture(self.tournament)))

    @writes("set_picture", NewPictureSerializer, {201: PictureSerializer})
    def post(self, request: Request, id: str) -> Response:
        """Put a picture on the event's page, in place of any other."""
        self.require(Role.DIRECTOR)
        picture = services.set_picture(self.actor, id, self.given["picture"].read())
        return Response(PictureSerializer.write(picture), 201)

    @writes("remove_picture", None, {204: None})
    def delete(self, request: Request, id: str) -> Response:
        services.remove_picture(self.actor, id)
        return Response(status=204)
