"""Telling a reader of the change feed that events which it has read are gone."""

from scorekeeper.access.actors import SYSTEM
from scorekeeper.history.queries.feed import iso_8601
from scorekeeper.models import Club, Event


def restore_notices(club: Club, cursor: int) -> list[Event]:
    """One unsaved event if a restore discarded the event that `cursor` names, or else none."""
    gaps = club.restores.filter(last_kept__lt=cursor, resumed_at__gt=cursor)
    if (restore := gaps.order_by("resumed_at").last()) is None:
        return []
    notice = Event(pk=restore.resumed_at, kind="club.restored", subject=club.pk)
    notice.actor, notice.created_at = SYSTEM.name, restore.created_at
    notice.after = {
        "last_kept": str(restore.last_kept),
        "backup_made_at": iso_8601(restore.backup_made_at),
    }
    return [notice]
