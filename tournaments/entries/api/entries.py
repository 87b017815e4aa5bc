"""Entries: adding, changing and removing them."""

from functools import cached_property

from drf_spectacular.utils import PolymorphicProxySerializer, extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from scorekeeper.errors import InvalidError
from scorekeeper.web.api.paging import PageQuery, page, page_of
from scorekeeper.web.api.parsing import Example, ResponseSerializer, StrictSerializer, name_field
from scorekeeper.web.api.schema import DRY_RUN
from scorekeeper.writing import rehearsal
from tournaments.engine.formats.base import MAX_ENTRIES
from tournaments.entries.queries.namesakes import entry_warnings
from tournaments.entries.services import entering, entries
from tournaments.models import Entry
from tournaments.models.entries import MAX_CONTACT
from tournaments.running.api.base import TournamentEndpoint
from tournaments.running.api.serializers import count_field, external_id_field
from tournaments.running.queries.entries import find_entry


class NewEntrySerializer(StrictSerializer):
    name = name_field(required=False, allow_blank=True, help_text="By default the players' names.")
    players = serializers.ListField(
        child=name_field(allow_blank=True), required=False, max_length=8
    )
    player_ids = serializers.ListField(
        child=serializers.CharField(allow_blank=True),
        required=False,
        max_length=8,
        help_text="Only to settle namesakes. For each of `players`: an id, `new`, or blank.",
    )
    contact = serializers.CharField(
        max_length=MAX_CONTACT,
        required=False,
        allow_blank=True,
        help_text="Shown on the club's pages only.",
    )
    external_id = external_id_field()

    example: Example = {"name": "Aces", "players": ["Ann", "Bo"], "external_id": "order-1042"}


class EntryChangeSerializer(NewEntrySerializer):
    checked_in = serializers.BooleanField(required=False)
    pinned_table = count_field(allow_null=True)

    example: Example = {"checked_in": True}


class EntrySerializer(ResponseSerializer, EntryChangeSerializer):
    id = serializers.CharField()
    name = name_field()
    contact = None  # type: ignore[assignment]
    player_ids = serializers.ListField(child=serializers.CharField())
    seed = serializers.IntegerField()
    withdrawn = serializers.BooleanField()
    gone_home = serializers.BooleanField(help_text="Left after a game, and forfeited nothing.")
    warnings = serializers.ListField(
        child=serializers.CharField(),
        help_text="A repeat, or a namesake who was guessed. Empty without the club's token.",
    )
    effects = serializers.ListField(
        child=serializers.CharField(), required=False, help_text="With dry_run: what would follow."
    )

    sometimes = ("effects", "warnings")


class EntryQuery(PageQuery):
    external_id = external_id_field()


class TwoEntriesSerializer(StrictSerializer):
    entries = serializers.ListField(child=serializers.CharField(), min_length=2, max_length=2)


def entry_json(entry: Entry) -> dict[str, object]:
    plain = ("seed", "checked_in", "withdrawn", "gone_home", "pinned_table", "external_id")
    return {
        "id": entry.pk,
        "name": entry.name,
        "players": entry.player_names,
        "player_ids": [player.pk for player in entry.players],
        **{name: getattr(entry, name) for name in plain},
    }


def _one_or_many(name: str, item: type[StrictSerializer]) -> PolymorphicProxySerializer:
    return PolymorphicProxySerializer(name, [item(), item(many=True)], None, many=False)


class EntryEndpoint(TournamentEndpoint):
    @cached_property
    def warnings(self) -> dict[str, list[str]]:
        return entry_warnings(self.tournament) if self.for_club else {}

    def with_warnings(self, entry: Entry) -> dict[str, object]:
        return {**entry_json(entry), "warnings": self.warnings.get(entry.pk, [])}


class Entries(EntryEndpoint):
    @extend_schema(
        operation_id="list_entries", parameters=[EntryQuery], responses=page_of(EntrySerializer)
    )
    def get(self, request: Request, id: str) -> Response:
        """In seed order."""
        found = self.tournament.entries.filter(**EntryQuery.filters(request))
        return page(request, found.select_related("player", "partner"), self.with_warnings)

    @extend_schema(
        operation_id="add_entries",
        parameters=[DRY_RUN],
        request=_one_or_many("NewEntries", NewEntrySerializer),
        responses={201: _one_or_many("AddedEntries", EntrySerializer)},
    )
    def post(self, request: Request, id: str) -> Response:
        """One entry, or a list of them. After the start they are late entries."""
        if isinstance(request.data, list):
            given = NewEntrySerializer.read(request.data, many=True, max_length=MAX_ENTRIES)
            with rehearsal(self.dry_run):
                return Response(
                    list(map(self.with_warnings, entering.add_entries(self.actor, id, given))), 201
                )
        one = [NewEntrySerializer.read(request.data)]
        try:
            return self.rehearsable(
                lambda: self.with_warnings(*entering.add_entries(self.actor, id, one)), 201
            )
        except InvalidError as error:
            raise InvalidError(error.message, *error.path[1:]) from error


class EntryDetail(EntryEndpoint):
    @extend_schema(operation_id="get_entry", responses=EntrySerializer)
    def get(self, request: Request, id: str, entry: str) -> Response:
        return Response(self.with_warnings(find_entry(self.tournament, entry)))

    @extend_schema(
        operation_id="change_entry",
        parameters=[DRY_RUN],
        request=EntryChangeSerializer,
        responses=EntrySerializer,
    )
    def patch(self, request: Request, id: str, entry: str) -> Response:
        """Rename, check in, pin to a table, or substitute a player from now on."""
        given = EntryChangeSerializer.read(request.data)
        return self.rehearsable(
            lambda: self.with_warnings(entries.change_entry(self.actor, id, entry, **given))
        )

    @extend_schema(operation_id="remove_entry", responses={204: None})
    def delete(self, request: Request, id: str, entry: str) -> Response:
        """Only while it is not in the draw."""
        entries.remove_entry(self.actor, id, entry)
        return Response(status=204)


class PairSingles(EntryEndpoint):
    @extend_schema(
        operation_id="pair_singles",
        parameters=[DRY_RUN],
        request=TwoEntriesSerializer,
        responses=EntrySerializer,
    )
    def post(self, request: Request, id: str) -> Response:
        """Make one team, checked in, of two entries that each came without a partner."""
        given = TwoEntriesSerializer.read(request.data)["entries"]
        return self.rehearsable(
            lambda: self.with_warnings(entries.pair_singles(self.actor, id, given))
        )
