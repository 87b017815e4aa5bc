"""Events as the change feed and webhooks give them, and the notice that some are gone."""

from datetime import datetime

from scorekeeper.access.actors import SYSTEM
from scorekeeper.models import Club, Event
from scorekeeper.sentences import sentence


def event_json(event: Event) -> dict[str, object]:
    return {
        "id": str(event.pk),
        "type": event.kind,
        "created_at": _iso_8601(event.created_at),
        "subject": event.subject,
        "tournament": event.parent or None,
        "summary": sentence(event),
        "actor": event.actor,
        "reason": event.reason,
        "before": event.before,
        "after": event.after,
    }


def restore_notices(club: Club, cursor: int) -> list[Event]:
    """One unsaved event if a restore discarded the event that `cursor` names, or else none."""
    gaps = club.restores.filter(last_kept__lt=cursor, resumed_at__gt=cursor)
    if (restore := gaps.order_by("resumed_at").last()) is None:
        return []
    notice = Event(pk=restore.resumed_at, kind="club.restored", subject=club.pk)
    notice.actor, notice.created_at = SYSTEM.name, restore.created_at
    notice.after = {
        "last_kept": str(restore.last_kept),
        "backup_made_at": _iso_8601(restore.backup_made_at),
    }
    return [notice]


def _iso_8601(moment: datetime) -> str:
    return moment.isoformat().replace("+00:00", "Z")
