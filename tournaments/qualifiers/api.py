"""A tournament's qualifiers, and entering those who earned a place in them."""

from typing import Any

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from scorekeeper.models import Role
from scorekeeper.web.api.fields import texts
from scorekeeper.web.api.operations import lists, writes
from scorekeeper.web.api.parsing import Example, ResponseSerializer, StrictSerializer
from tournaments.engine.formats.base import MAX_ENTRIES
from tournaments.entries.api.entries import EntryEndpoint, EntrySerializer
from tournaments.qualifiers import services
from tournaments.qualifiers.queries.choosing import Choice
from tournaments.qualifiers.queries.places import EarnedPlaces, past_the_cap, places_in
from tournaments.running.api.base import TournamentEndpoint
from tournaments.running.queries.snapshot import find_tournament, read_snapshot
from tournaments.waitlist.queries import Places


class PlaceRangeSerializer(StrictSerializer):
    tournament = serializers.CharField(required=False, help_text="One of the club's, by id.")
    season = serializers.CharField(required=False, help_text="In place of `tournament`.")
    top = serializers.IntegerField(min_value=1, max_value=MAX_ENTRIES, help_text="How many.")
    skip = serializers.IntegerField(
        min_value=0, max_value=MAX_ENTRIES, required=False, help_text="With 3, it starts at 4th."
    )

    example: Example = {"tournament": "5mb6w7cq3bhjb5bd", "top": 3}


class QualifySerializer(StrictSerializer):
    without = texts(
        max_length=MAX_ENTRIES,
        default=list,
        help_text="Ids of the sources' entries or players, to pass over.",
    )

    example: Example = {"from": [PlaceRangeSerializer.example]}

    def get_fields(self) -> dict[str, Any]:
        """A class cannot have an attribute called `from`."""
        limits: dict[str, Any] = {"allow_empty": False, "max_length": services.MAX_QUALIFIERS}
        ranges = PlaceRangeSerializer(
            many=True,
            required=False,
            help_text="By default, the open places of its qualifiers that are over.",
            **limits,
        )
        return {"from": ranges, **super().get_fields()}


class QualifierSerializer(ResponseSerializer):
    id = serializers.CharField(source="qualifier.pk")
    tournament = serializers.CharField(source="source.tournament", allow_null=True)
    season = serializers.CharField(source="source.season", allow_null=True)
    name = serializers.CharField(source="source.name", help_text="It outlasts a deleted source.")
    top = serializers.IntegerField(source="qualifier.top")
    skip = serializers.IntegerField(source="qualifier.skip")
    open = serializers.IntegerField(help_text="Places that nobody holds.")
    ready = serializers.BooleanField(help_text="Whether the source has places to take yet.")
    warnings = texts(help_text="What has changed in the source since entries were taken.")


class Qualifiers(TournamentEndpoint):
    @lists("list_qualifiers", QualifierSerializer, public=False)
    def get(self, request: Request, id: str) -> Response:
        """The events and seasons in which its places are earned."""
        return self.page(places_in(find_tournament(self.actor, id, Role.READER)))

    @writes("set_qualifier", PlaceRangeSerializer, {201: QualifierSerializer})
    def post(self, request: Request, id: str) -> Response:
        """Promise places, and enter nobody yet. The same source and `skip` again changes `top`."""
        qualifier = services.set_qualifier(self.actor, id, self.given)
        return Response(QualifierSerializer.write(EarnedPlaces(qualifier)), 201)


class QualifierDetail(TournamentEndpoint):
    @writes("remove_qualifier", None, {204: None})
    def delete(self, request: Request, id: str, qualifier: str) -> Response:
        """Only while no entry has qualified there."""
        services.remove_qualifier(self.actor, id, qualifier)
        return Response(status=204)


class Qualify(EntryEndpoint):
    @writes("qualify_entries", QualifySerializer, {201: EntrySerializer(many=True)}, dry_run=True)
    def post(self, request: Request, id: str) -> Response:
        """Enter the top of other standings. One that is already in is passed over for the next."""
        if ranges := self.given.get("from"):
            choices = services.qualify(self.actor, id, ranges, self.given["without"])
        else:
            choices = services.fill_open_places(self.actor, id, self.given["without"])
        entries = [entry for choice in choices for entry in self._written(choice)]
        for last in entries[-1:]:
            last["warnings"] += past_the_cap(Places(read_snapshot(self.tournament)))
        return Response(entries, 201)

    def _written(self, choice: Choice) -> list[dict[str, Any]]:
        """The last one in warns of a tie across the line."""
        written: list[dict[str, Any]] = list(map(self.with_warnings, choice.entries))
        if choice.tie:
            written[-1]["warnings"] = [*written[-1]["warnings"], choice.tie]
        return written
