"""Checking in."""

from typing import Any

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from scorekeeper.errors import InvalidError
from scorekeeper.web.api.operations import writes
from scorekeeper.web.api.parsing import ResponseSerializer, StrictSerializer, texts
from tournaments.engine.formats.base import MAX_ENTRIES
from tournaments.entries.services import entries
from tournaments.running.api.base import TournamentEndpoint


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
        given, listed = self.given, self.tournament.entries
        known, present = set(listed.values_list("pk", flat=True)), set(given["present"])
        for name, ids in given.items():
            for index, entry in enumerate(ids):
                if entry not in known:
                    raise InvalidError("The tournament has no such entry.", name, index)
                if name == "absent" and entry in present:
                    raise InvalidError("That entry is also listed as present.", name, index)
        entries.check_in(self.actor, id, {*present, *given["absent"]}, present)
        now = list(listed.values_list("pk", "checked_in"))
        came = [entry for entry, here in now if here]
        return Response({"present": came, "absent": [entry for entry, here in now if not here]})
