"""Replacing the codes that somebody who has left could see."""

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from scorekeeper.organizers.queries.codes import CODES
from scorekeeper.organizers.services.codes import replace_codes
from scorekeeper.web.api.base import Endpoint
from scorekeeper.web.api.operations import writes
from scorekeeper.web.api.parsing import Choice, Example, ResponseSerializer, StrictSerializer, texts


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
    effects = texts(required=False)


class ReplaceCodes(Endpoint):
    public = False

    @writes(
        "replace_codes",
        ReplaceCodesSerializer,
        ReplacedCodesSerializer,
        dry_run=True,
        tags=["club"],
    )
    def post(self, request: Request) -> Response:
        """Replace every code of these kinds, in all of the club's events."""
        renewed = replace_codes(self.actor, self.club, self.given["codes"])
        secrets = {} if self.dry_run else {each.pk: each.secret for each in renewed}
        return Response({"webhook_secrets": secrets})
