"""Replacing the codes that somebody who has left could see."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from scorekeeper.organizers.queries.codes import CODES
from scorekeeper.organizers.services.codes import replace_codes
from scorekeeper.web.api.base import Endpoint
from scorekeeper.web.api.parsing import Choice, Example, ResponseSerializer, StrictSerializer
from scorekeeper.web.api.schema import DRY_RUN
from scorekeeper.writing import rehearsal


class ReplaceCodesSerializer(StrictSerializer):
    codes = serializers.ListField(
        child=Choice(list(CODES)),
        min_length=1,
        help_text="Only an owner, on the club's pages, can revoke `unclaimed_tokens`.",
    )

    example: Example = {"codes": ["table_cards", "sign_up_links"]}


class ReplacedCodesSerializer(ResponseSerializer):
    webhook_secrets = serializers.DictField(
        child=serializers.CharField(), help_text="New secrets by webhook id, not shown again."
    )
    effects = serializers.ListField(child=serializers.CharField(), required=False)


class ReplaceCodes(Endpoint):
    public = False

    @extend_schema(
        operation_id="replace_codes",
        tags=["club"],
        parameters=[DRY_RUN],
        request=ReplaceCodesSerializer,
        responses=ReplacedCodesSerializer,
    )
    def post(self, request: Request) -> Response:
        """Replace every code of these kinds, in all of the club's events."""
        club, kinds = self.club, ReplaceCodesSerializer.read(request.data)["codes"]
        with rehearsal(self.dry_run) as effects:
            renewed = replace_codes(self.actor, club, kinds)
        if self.dry_run:
            return Response({"webhook_secrets": {}, "effects": effects})
        return Response({"webhook_secrets": {each.pk: each.secret for each in renewed}})
