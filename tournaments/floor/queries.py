from datetime import datetime, timedelta

from django.db.models import Q
from django.utils import timezone

from tournaments.models import Tournament
from tournaments.running.queries.rooms import SAME_DAY

MINUTES_MORE = (5, 15)


def with_its_room(
    tournament: Tournament, whole_room: bool, at: datetime | None = None
) -> list[Tournament]:
    """The tournament and, for the `whole_room`, the others that are playing there or soon will."""
    if not (whole_room and tournament.room_id):
        return [tournament]
    soon = Q(starts_at=None) | Q(starts_at__lte=(at or timezone.now()) + SAME_DAY)
    others = Tournament.objects.filter(room=tournament.room_id).exclude(pk=tournament.pk)
    present = Q(status=Tournament.Status.RUNNING) | Q(soon, status=Tournament.Status.DRAFT)
    return [tournament, *others.filter(present).order_by("created_at")]


def later_ends(tournament: Tournament) -> list[tuple[int, datetime]]:
    """Ways to lengthen the break: the minutes more, and when it would then end."""
    ends_at = tournament.break_ends_at
    return [(more, ends_at + timedelta(minutes=more)) for more in MINUTES_MORE] if ends_at else []
