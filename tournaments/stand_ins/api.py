"""A match's stand-ins."""

from typing import Any

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from scorekeeper.web.api.base import Endpoint
from scorekeeper.web.api.fields import effects_field, name_field, texts
from scorekeeper.web.api.operations import lists, writes
from scorekeeper.web.api.parsing import Example, StrictSerializer
from tournaments.running.queries.matches import StandInCard
from tournaments.running.queries.snapshot import find_tournament, read_snapshot
from tournaments.stand_ins.queries import find_card, tournament_of
from tournaments.stand_ins.services import add_stand_in, remove_stand_in


class NewStandInSerializer(StrictSerializer):
    entry = serializers.CharField()
    out = name_field(help_text="The name, or the id, of the entry's player who is away.")
    in_id = serializers.CharField(
        required=False, help_text="Where several have the name: which, or `new` for none of them."
    )

    example: Example = {"entry": "ab3dk2mq7xw4tz5n", "out": "Bo", "in": "Gus"}

    def get_fields(self) -> dict[str, Any]:
        """Python keeps the word `in` for itself."""
        return super().get_fields() | {"in": name_field(help_text="The stand-in's name.")}


class StandInSerializer(StrictSerializer):
    id = serializers.CharField()
    entry = serializers.CharField()
    out = serializers.CharField()
    out_id = serializers.CharField()
    in_id = serializers.CharField(source="player_id")
    first_game = serializers.IntegerField(help_text="The first game of the match that is theirs.")

    def get_fields(self) -> dict[str, Any]:
        return super().get_fields() | {"in": serializers.CharField(source="player")}


class AddedStandInSerializer(StandInSerializer):
    warnings = texts()
    effects = effects_field()


class StandIns(Endpoint):
    @lists("list_stand_ins", StandInSerializer)
    def get(self, request: Request, id: str) -> Response:
        snapshot = read_snapshot(find_tournament(self.actor, tournament_of(id)))
        return self.page(find_card(snapshot, id).stand_ins)

    @writes("add_stand_in", NewStandInSerializer, {201: AddedStandInSerializer}, dry_run=True)
    def post(self, request: Request, id: str) -> Response:
        """Somebody plays this match in a player's place, and is credited with its games."""
        given = self.given
        stand_in, warnings = add_stand_in(
            self.actor, id, given["entry"], given["out"], given["in"], given.get("in_id", "")
        )
        body = AddedStandInSerializer.write(StandInCard.of(stand_in), warnings=warnings)
        return Response(body, 201)


class StandInDetail(Endpoint):
    @writes("remove_stand_in", None, {204: None})
    def delete(self, request: Request, id: str, stand_in: str) -> Response:
        """Take a stand-in back. Any games that they played pass to the player who was out."""
        remove_stand_in(self.actor, id, stand_in)
        return Response(status=204)
