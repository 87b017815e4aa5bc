"""A room, and the tournaments in it."""

from datetime import timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone

from scorekeeper.access.actors import Actor
from scorekeeper.errors import or_not_found
from scorekeeper.models import Role
from tournaments.models import Room, Tournament
from tournaments.models.tournaments import OWES_WORK

# A finished tournament owes work after a correction, which may reopen a match.
IN_PLAY = Q(status=Tournament.Status.RUNNING) | OWES_WORK
# A room outlasts its tournaments. It shows those that start or finish within this of now.
SAME_DAY = timedelta(hours=12)


def find_room(room_id: str) -> Room:
    return or_not_found(Room.objects.select_related("club").filter(pk=room_id).first())


def room_mates(tournament: Tournament) -> QuerySet[Tournament]:
    """The others that are in play in its room."""
    if tournament.room is None:
        return Tournament.objects.none()
    others = tournament.room.tournaments.filter(IN_PLAY).exclude(pk=tournament.pk)
    return others.order_by("created_at", "pk")


def visible_events(actor: Actor, room: Room) -> QuerySet[Tournament]:
    """All its tournaments that the caller may see, oldest first."""
    events = room.tournaments.order_by("created_at", "pk")
    return events if actor.has(Role.READER, room.club_id) else events.filter(private=False)


def current_events(actor: Actor, room: Room) -> list[Tournament]:
    """Of those, the ones that are not long over."""
    return list(visible_events(actor, room).exclude(finished_at__lt=timezone.now() - SAME_DAY))


def speaks_for_the_room(events: list[Tournament]) -> Tournament | None:
    """One of those in play, if they all have the same announcement and break."""
    playing = [event for event in events if event.status == Tournament.Status.RUNNING]
    alike = len({(event.announcement, event.break_ends_at) for event in playing}) == 1
    return playing[0] if alike else None


def is_on_today(tournament: Tournament) -> bool:
    """Whether it is neither long over nor a long way off."""
    now = timezone.now()
    at = tournament.starts_at if tournament.is_draft else tournament.finished_at
    return at is None or (at - now if tournament.is_draft else now - at) <= SAME_DAY
