"""Rosters in."""

from contextlib import nullcontext
from typing import Any

from rest_framework import serializers
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from scorekeeper.files.code_pages import CODE_PAGES
from scorekeeper.models import Role
from scorekeeper.web.api.base import Handler
from scorekeeper.web.api.fields import Choice, Upload, texts
from scorekeeper.web.api.operations import writes
from scorekeeper.web.api.parsing import StrictSerializer
from scorekeeper.writing import rehearsal
from tournaments.entries.queries.namesakes import roster_warnings
from tournaments.entries.queries.rosters import roster_for
from tournaments.entries.roster_reading.roster import ROLES
from tournaments.entries.services.entering import import_roster
from tournaments.models import Entry
from tournaments.running.api.base import TournamentEndpoint


class UploadSerializer(StrictSerializer):
    file = Upload(help_text="CSV, TSV, xlsx, xls or ods, of at most 5 MB and 10,000 rows.")
    roles = serializers.ListField(
        child=Choice(list(ROLES)),
        required=False,
        help_text="One a column, to overrule the reading.",
    )
    encoding = Choice(
        list(CODE_PAGES),
        required=False,
        help_text="The code page, of Windows or of the Mac, if the file is not Unicode.",
    )


class ReadEntrySerializer(StrictSerializer):
    id = serializers.CharField(required=False, help_text="Absent with dry_run.")
    name = serializers.CharField()
    players = texts()


class ColumnSerializer(StrictSerializer):
    header = serializers.CharField(allow_blank=True)
    role = serializers.ChoiceField(list(ROLES))
    samples = texts()
    question = serializers.CharField(
        allow_blank=True, help_text="Empty unless the column is doubtful."
    )


class RosterSerializer(StrictSerializer):
    entries = ReadEntrySerializer(many=True)
    columns = ColumnSerializer(many=True)
    warnings = texts()


class Import(TournamentEndpoint):
    parser_classes = [MultiPartParser]

    def rehearse(self, handler: Handler, request: Request, **kwargs: Any) -> Response:
        """Leave it to `post`: every table's save would wait while a rehearsal read a workbook."""
        return handler(request, **kwargs)

    @writes(
        "import_entries",
        UploadSerializer,
        {200: RosterSerializer, 201: RosterSerializer},
        dry_run=True,
    )
    def post(self, request: Request, id: str) -> Response:
        """Read a roster, and enter all of it or none."""
        self.require(Role.DIRECTOR)
        upload, roles = self.given["file"], self.given.get("roles") or None
        encoding = self.given.get("encoding", "")
        roster = roster_for(self.tournament, upload.read(), upload.name, roles, encoding)
        with rehearsal() if self.dry_run else nullcontext():
            added = (
                import_roster(self.actor, id, roster) if roster.entries or not self.dry_run else []
            )
            warnings = [
                *([] if encoding else roster.encoding_warnings),
                *([] if roles else roster.column_warnings),
                *roster.warnings,
                *roster_warnings(self.tournament, roster, added),
            ]
        entries = list(map(self._entered, added))
        body = RosterSerializer.write(roster, entries=entries, warnings=warnings)
        return Response(body, 200 if self.dry_run else 201)

    def _entered(self, entry: Entry) -> dict[str, object]:
        names = {"name": entry.name, "players": entry.player_names}
        return {**names} if self.dry_run else {"id": entry.pk, **names}
