"""The change feed, and one game's part of it."""

from collections.abc import Sequence

from django.db.models import QuerySet
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from scorekeeper.access.actors import require_scorer
from scorekeeper.games.queries.games import find_game
from scorekeeper.history.queries import event_json, restore_notices
from scorekeeper.models import Event, Role
from scorekeeper.web.api.base import Endpoint
from scorekeeper.web.api.fields import unchecked
from scorekeeper.web.api.operations import lists
from scorekeeper.web.api.paging import PageQuery, next_page
from scorekeeper.web.api.parsing import ResponseSerializer

FILTERS = {"tournament": "parent", "subject": "subject", "type": "kind"}
ANY_OBJECT = {"type": "object", "additionalProperties": True}


class CursorQuery(PageQuery):
    offset = None  # type: ignore[assignment]
    after = serializers.RegexField(
        r"^[0-9]{1,18}$",
        required=False,
        help_text="The id of the last event that you have.",
        error_messages={"invalid": "Must be the id of an event."},
    )
    type = serializers.CharField(required=False, help_text="Only those of this type.")


class EventQuery(CursorQuery):
    tournament = serializers.CharField(required=False, help_text="Only those of this tournament.")
    subject = serializers.CharField(required=False, help_text="Only those about this id.")


class EventSerializer(ResponseSerializer):
    id = serializers.CharField()
    type = serializers.CharField(help_text="Skip those that you do not know: more may be added.")
    created_at = serializers.DateTimeField()
    subject = serializers.CharField(help_text="The id of what changed.")
    tournament = serializers.CharField(allow_null=True)
    summary = serializers.CharField()
    actor = serializers.CharField()
    reason = serializers.CharField(allow_blank=True)
    before = unchecked(ANY_OBJECT, allow_null=True)
    after = unchecked(ANY_OBJECT, allow_null=True)

    example = {
        "id": "214",
        "type": "game.finished",
        "created_at": "2026-03-06T20:41:07.120931Z",
        "subject": "k3v7q2m5xw4n6p2a",
        "tournament": "t5r2c7h4yb3d6f2e",
        "summary": "Aces beat Kings 512 to 340",
        "actor": "The table",
        "reason": "",
        "before": None,
        "after": {"scores": [512, 340], "winner": 0, "ended_by": "target"},
    }


class FeedEndpoint(Endpoint):
    def following(self, events: QuerySet[Event], notices: Sequence[Event] = ()) -> Response:
        """The page after a cursor. Ids are taken under the club's lock, so they commit in order."""
        query = self.query
        wanted = {column: query[name] for name, column in FILTERS.items() if name in query}
        events = events.filter(pk__gt=int(query.get("after", 0)), **wanted).order_by("pk")
        found = [each for each in notices if wanted.items() <= vars(each).items()]
        # A club's file spares this server's own events, so some may come before a notice.
        found = sorted([*found, *events[: query["limit"] + 1]], key=lambda event: event.pk)
        shown, following = found[: query["limit"]], None
        if len(found) > len(shown):
            following = next_page(self.request, after=shown[-1].pk)
        return Response({"results": list(map(event_json, shown)), "next": following})


class Events(FeedEndpoint):
    @lists("list_events", EventSerializer, EventQuery, public=False)
    def get(self, request: Request) -> Response:
        """The club's changes, oldest first. Following `after` never skips or repeats one."""
        notices = restore_notices(self.club, int(self.query.get("after", 0)))
        events = self.club.events.all()
        # A read-only token may be in a club's web site, and who paid what is for staff.
        if not self.actor.has(Role.SCORER, self.club.pk):
            events = events.exclude(kind__startswith="payment.")
        return self.following(events, notices)


class GameHistory(FeedEndpoint):
    @lists("list_game_history", EventSerializer, CursorQuery, public=False)
    def get(self, request: Request, id: str) -> Response:
        """Who changed what, oldest first. It takes the game's key, or its club's token."""
        game = find_game(self.actor, id)
        if not self.actor.has(Role.READER, game.club_id):
            require_scorer(self.actor, game)
        return self.following(Event.objects.filter(subject=id))
