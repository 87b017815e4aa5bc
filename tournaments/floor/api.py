"""Breaks and announcements. Each write answers with the tournament."""

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from scorekeeper.models.games import MAX_ANNOUNCEMENT
from scorekeeper.web.api.operations import writes
from scorekeeper.web.api.parsing import Example, StrictSerializer
from tournaments.floor.services import announcements, breaks
from tournaments.running.api.base import TournamentEndpoint
from tournaments.running.api.breaks import PlannedBreakSerializer
from tournaments.running.api.serializers import TournamentSerializer


class WholeRoomSerializer(StrictSerializer):
    whole_room = serializers.BooleanField(
        default=False, help_text="Do the same for the other events in its room."
    )


class NewBreakSerializer(PlannedBreakSerializer, WholeRoomSerializer):
    example: Example = {"name": "Lunch", "minutes": 45}


class BreakChangeSerializer(WholeRoomSerializer):
    ends_at = serializers.DateTimeField(help_text="When play resumes.")


class AnnouncementSerializer(WholeRoomSerializer):
    text = serializers.CharField(max_length=MAX_ANNOUNCEMENT)

    example: Example = {"text": "The raffle is drawn at nine."}


class Breaks(TournamentEndpoint):
    @writes("add_break", NewBreakSerializer, {201: TournamentSerializer}, dry_run=True)
    def post(self, request: Request, id: str) -> Response:
        """Plan a break or, with no `starts_at`, `stage` or `after_round`, begin it now."""
        breaks.add_break(self.actor, id, **self.given)
        return self.answer(201)


class CurrentBreak(TournamentEndpoint):
    @writes("change_break", BreakChangeSerializer, TournamentSerializer, dry_run=True)
    def patch(self, request: Request, id: str) -> Response:
        """Lengthen or shorten the break that is being taken."""
        breaks.move_end(self.actor, id, **self.given)
        return self.answer()

    @writes("end_break", None, {200: TournamentSerializer}, dry_run=True)
    def delete(self, request: Request, id: str) -> Response:
        """End the break now. The body may hold `whole_room`."""
        breaks.end_break(self.actor, id, **WholeRoomSerializer.read(request.data or {}))
        return self.answer()


class Announcement(TournamentEndpoint):
    @writes("announce", AnnouncementSerializer, TournamentSerializer, dry_run=True)
    def put(self, request: Request, id: str) -> Response:
        """Show a line on the TV and on every page of the event, in place of any other."""
        announcements.announce(self.actor, id, **self.given)
        return self.answer()

    @writes("take_down_announcement", None, {200: TournamentSerializer}, dry_run=True)
    def delete(self, request: Request, id: str) -> Response:
        """Take the announcement down. The body may hold `whole_room`."""
        announcements.take_down(self.actor, id, **WholeRoomSerializer.read(request.data or {}))
        return self.answer()
