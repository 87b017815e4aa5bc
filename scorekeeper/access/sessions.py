"""Django's database sessions, stored so that the database alone opens none of them.

A row is found by a digest of its cookie, and what it holds is sealed under that cookie.
"""

import json
from functools import lru_cache
from typing import Any

from django.contrib.sessions.backends import db
from django.contrib.sessions.base_session import AbstractBaseSession
from django.db import connection
from django.db.models import DateTimeField
from django.utils import timezone

from scorekeeper import sql
from scorekeeper.access.sealing import seal, unseal
from scorekeeper.ids import digest

UNEXPIRED = "SELECT session_data FROM django_session WHERE session_key = %s AND expire_date > %s"
A_TIME: "DateTimeField[Any, Any]" = DateTimeField()
# Two phones at each table of a full hall.
KEPT_OPEN = 1024


def row_key(cookie: str) -> str:
    """As much of the cookie's digest as Django's column holds."""
    return digest(cookie)[:40]


class SessionStore(db.SessionStore):
    def load(self) -> dict[str, Any]:
        cookie = self.session_key or ""
        now = A_TIME.get_db_prep_value(timezone.now(), connection)
        if stored := sql.run(UNEXPIRED, row_key(cookie), now):
            return dict(json.loads(_opened(stored[0], cookie)))
        # As Django does, so that a cookie which somebody made up is never given a row.
        self.flush()
        return {}

    def create_model_instance(self, data: dict[str, Any]) -> AbstractBaseSession:
        row = super().create_model_instance(data)
        cookie = row.session_key
        row.session_key, row.session_data = row_key(cookie), seal(row.session_data, cookie)
        return row

    def exists(self, session_key: str) -> bool:
        return super().exists(row_key(session_key))

    def delete(self, session_key: str | None = None) -> None:
        if cookie := session_key or self.session_key:
            super().delete(row_key(cookie))


@lru_cache(maxsize=KEPT_OPEN)
def _opened(sealed: str, cookie: str) -> str:
    """What a row holds, as JSON. A pad's is the same at every save, and is slow to open."""
    return json.dumps(SessionStore().decode(unseal(sealed, cookie)))
