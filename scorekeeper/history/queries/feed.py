"""An event as the change feed and webhooks give it."""

from datetime import datetime

from scorekeeper.models import Event
from scorekeeper.sentences import sentence


def event_json(event: Event) -> dict[str, object]:
    return {
        "id": str(event.pk),
        "type": event.kind,
        "created_at": iso_8601(event.created_at),
        "subject": event.subject,
        "tournament": event.parent or None,
        "summary": sentence(event),
        "actor": event.actor,
        "reason": event.reason,
        "before": event.before,
        "after": event.after,
    }


def iso_8601(moment: datetime) -> str:
    return moment.isoformat().replace("+00:00", "Z")
