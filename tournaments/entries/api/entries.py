"""Entries: adding, changing, checking in and removing them."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, get_args

from drf_spectacular.utils import PolymorphicProxySerializer
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from scorekeeper.errors import only_item
from scorekeeper.web.api.fields import effects_field, name_field, optional_text, texts
from scorekeeper.web.api.operations import lists, reads, writes
from scorekeeper.web.api.paging import PageQuery
from scorekeeper.web.api.parsing import Example, ResponseSerializer, StrictSerializer
from tournaments.engine.formats.base import MAX_ENTRIES
from tournaments.engine.results import BuyBack
from tournaments.entries.queries.namesakes import entry_warnings
from tournaments.entries.services import entering, entries
from tournaments.models import Entry
from tournaments.models.entries import MAX_CONTACT
from tournaments.running.api.base import TournamentEndpoint
from tournaments.running.api.serializers import count_field, external_id_field
from tournaments.running.queries.buy_backs import buy_backs_by_entry
from tournaments.running.queries.origins import Origin, origins
from tournaments.running.queries.snapshot import find_entry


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
    contact = optional_text(MAX_CONTACT, "Shown on the club's pages only.")
    external_id = external_id_field()
    division = name_field(required=False, allow_blank=True, help_text="Such as an age group.")
    wants_partner = serializers.BooleanField(
        required=False, help_text="A single who asks the desk to find them one."
    )

    example: Example = {"name": "Aces", "players": ["Ann", "Bo"], "external_id": "order-1042"}


class EntryChangeSerializer(NewEntrySerializer):
    checked_in = serializers.BooleanField(required=False)
    pinned_table = count_field(allow_null=True)

    example: Example = {"checked_in": True}


class OriginSerializer(ResponseSerializer):
    tournament = serializers.CharField(
        source="source.tournament",
        allow_null=True,
        help_text="Null for a season, or an event that is deleted or private to the caller.",
    )
    season = serializers.CharField(source="source.season", allow_null=True)
    name = serializers.CharField(source="source.name")
    place = serializers.IntegerField(help_text="As it stood when the entry was made.")


class EntrySerializer(ResponseSerializer, EntryChangeSerializer):
    id = serializers.CharField()
    name = name_field()
    contact = None  # type: ignore[assignment]
    player_ids = texts()
    seed = serializers.IntegerField()
    waiting = serializers.BooleanField(
        help_text="On the waitlist. Checking it in gives it a place."
    )
    withdrawn = serializers.BooleanField()
    gone_home = serializers.BooleanField(help_text="Left after a game, and forfeited nothing.")
    buy_back = serializers.ChoiceField(
        get_args(BuyBack), allow_null=True, help_text="Its latest offer to buy back, or the answer."
    )
    qualified = OriginSerializer(
        many=True, help_text="Where it earned its place. Singles who were paired bring one each."
    )
    warnings = texts(
        help_text="A repeat, or a namesake who was guessed. Empty without the club's token.",
    )
    effects = effects_field()

    sometimes = ("effects", "warnings")

    @classmethod
    def write(cls, entry: Entry, /, **given: Any) -> dict[str, Any]:
        """Give `buy_back` and `qualified` when writing many, or for anybody but the club."""
        if "buy_back" not in given:
            given["buy_back"] = buy_backs_by_entry(entry.tournament).get(entry.pk)
        if "qualified" not in given:
            given["qualified"] = origins(entry.tournament, for_club=True).get(entry.pk, [])
        given["qualified"] = list(map(OriginSerializer.write, given["qualified"]))
        return super().write(entry, **given)

    @staticmethod
    def derived(entry: Entry) -> dict[str, object]:
        return {"players": entry.player_names, "player_ids": [each.pk for each in entry.players]}


class EntryQuery(PageQuery):
    external_id = external_id_field()


class TwoEntriesSerializer(StrictSerializer):
    entries = texts(min_length=2, max_length=2)


def _one_or_many(name: str, item: type[StrictSerializer]) -> PolymorphicProxySerializer:
    return PolymorphicProxySerializer(name, [item(), item(many=True)], None, many=False)


class EntryEndpoint(TournamentEndpoint):
    # By this request. A preview that read them back would keep saves waiting.
    added: Sequence[Entry] = ()

    @cached_property
    def warnings(self) -> dict[str, list[str]]:
        return entry_warnings(self.tournament, added=self.added) if self.for_club else {}

    @cached_property
    def buy_backs(self) -> dict[str, BuyBack]:
        return buy_backs_by_entry(self.tournament)

    @cached_property
    def origins(self) -> dict[str, list[Origin]]:
        return origins(self.tournament, self.for_club)

    def with_warnings(self, entry: Entry) -> dict[str, object]:
        return EntrySerializer.write(
            entry,
            buy_back=self.buy_backs.get(entry.pk),
            qualified=self.origins.get(entry.pk, []),
            warnings=self.warnings.get(entry.pk, []),
        )


class Entries(EntryEndpoint):
    @lists("list_entries", EntrySerializer, EntryQuery)
    def get(self, request: Request, id: str) -> Response:
        """In seed order."""
        found = self.tournament.entries.filter(**self.filters)
        return self.page(found.select_related("player", "partner"), self.with_warnings)

    @writes(
        "add_entries",
        _one_or_many("NewEntries", NewEntrySerializer),
        {201: _one_or_many("AddedEntries", EntrySerializer)},
        dry_run=True,
    )
    def post(self, request: Request, id: str) -> Response:
        """One entry, or a list of them. After the start they are late entries."""
        if isinstance(request.data, list):
            given = NewEntrySerializer.read(request.data, many=True, max_length=MAX_ENTRIES)
            self.added = entering.add_entries(self.actor, id, given)
            return Response(list(map(self.with_warnings, self.added)), 201)
        one = NewEntrySerializer.read(request.data)
        with only_item():
            (entry,) = entering.add_entries(self.actor, id, [one])
        return Response(self.with_warnings(entry), 201)


class EntryDetail(EntryEndpoint):
    @reads("get_entry", EntrySerializer)
    def get(self, request: Request, id: str, entry: str) -> Response:
        return Response(self.with_warnings(find_entry(self.tournament, entry)))

    @writes("change_entry", EntryChangeSerializer, EntrySerializer, dry_run=True)
    def patch(self, request: Request, id: str, entry: str) -> Response:
        """Rename, check in, pin to a table, or substitute a player from now on."""
        changed = entries.change_entry(self.actor, id, entry, **self.given)
        return Response(self.with_warnings(changed))

    @writes("remove_entry", None, {204: None})
    def delete(self, request: Request, id: str, entry: str) -> Response:
        """Only while it is not in the draw."""
        entries.remove_entry(self.actor, id, entry)
        return Response(status=204)


class PairSingles(EntryEndpoint):
    @writes("pair_singles", TwoEntriesSerializer, EntrySerializer, dry_run=True)
    def post(self, request: Request, id: str) -> Response:
        """Make one team, checked in, of two entries that each came without a partner."""
        changed = entries.pair_singles(self.actor, id, self.given["entries"])
        return Response(self.with_warnings(changed))


def _ids(**options: Any) -> serializers.ListField:
    return texts(max_length=MAX_ENTRIES, **options)


class CheckInSerializer(StrictSerializer):
    present = _ids(default=list, help_text="Entry ids.")
    absent = _ids(default=list, help_text="Entries in neither list stay as they are.")


class AttendanceSerializer(ResponseSerializer):
    present = _ids()
    absent = _ids()


class CheckIn(TournamentEndpoint):
    @writes("check_in", CheckInSerializer, AttendanceSerializer)
    def post(self, request: Request, id: str) -> Response:
        """Check many entries in or out at once. The answer lists them all, in seed order."""
        entries.take_attendance(self.actor, id, **self.given)
        now = list(self.tournament.entries.values_list("pk", "checked_in"))
        came = [entry for entry, here in now if here]
        return Response({"present": came, "absent": [entry for entry, here in now if not here]})
