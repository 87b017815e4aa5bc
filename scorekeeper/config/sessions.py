"""Django's database sessions. A pad sends its own with every hand, so reading one is prepared."""

from typing import Any

from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.db.models import QuerySet
from django.utils import timezone

from scorekeeper.queries.prepared import Prepared


@Prepared
def _session(key: str) -> QuerySet[Session]:
    return Session.objects.filter(pk=key)


class SessionStore(db.SessionStore):
    def __init__(self, session_key: str | None = None) -> None:
        # A damaged cookie may hold a NUL, which PostgreSQL cannot even look for.
        super().__init__(session_key if session_key and session_key.isalnum() else None)

    def load(self) -> dict[str, Any]:
        stored = _session.first(self.session_key or "")
        if stored and stored.expire_date > timezone.now():
            return self.decode(stored.session_data)
        return super().load()
