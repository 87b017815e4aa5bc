"""The change feed."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param

from scorekeeper.api.base import Endpoint
from scorekeeper.api.paging import PageQuery, page_of
from scorekeeper.api.parsing import Shape


class EventQuery(PageQuery):
    offset = None  # type: ignore[assignment]
    after = serializers.RegexField(
        r"^[0-9]{1,18}$", default="0", help_text="The id of the last event that you have."
    )
    tournament = serializers.CharField(required=False, help_text="Only those of this tournament.")


class EventSerializer(Shape):
    id = serializers.CharField()
    type = serializers.CharField(source="kind")
    at = serializers.DateTimeField(source="created_at")
    subject = serializers.CharField(help_text="The id of what changed.")
    tournament = serializers.CharField(source="parent", allow_blank=True)
    summary = serializers.CharField()
    actor = serializers.CharField()
    reason = serializers.CharField(allow_blank=True)
    before = serializers.JSONField(allow_null=True)
    after = serializers.JSONField(allow_null=True)


class Events(Endpoint):
    @extend_schema(
        operation_id="list_events", parameters=[EventQuery], responses=page_of(EventSerializer)
    )
    def get(self, request: Request) -> Response:
        """The club's changes, oldest first. Following `after` never skips or repeats one."""
        query = EventQuery.of(request)
        events = self.club.events.filter(pk__gt=int(query["after"])).order_by("pk")
        if "tournament" in query:
            events = events.filter(parent=query["tournament"])
        found = list(events[: query["limit"] + 1])
        shown, following = found[: query["limit"]], None
        if len(found) > len(shown):
            following = replace_query_param(request.build_absolute_uri(), "after", shown[-1].pk)
        return Response({"results": EventSerializer(shown, many=True).data, "next": following})
