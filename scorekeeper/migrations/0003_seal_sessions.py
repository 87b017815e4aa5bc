"""Store existing sessions as new ones are. A phone's may be its only way in to a game."""

from typing import Any

from django.db import migrations

from scorekeeper.access.sealing import seal
from scorekeeper.access.sessions import row_key


def seal_sessions(apps: Any, schema_editor: Any) -> None:
    sessions = apps.get_model("sessions", "Session").objects
    for cookie, data in list(sessions.values_list("session_key", "session_data")):
        sealed = {"session_key": row_key(cookie), "session_data": seal(data, cookie)}
        sessions.filter(session_key=cookie).update(**sealed)


class Migration(migrations.Migration):
    dependencies = [("scorekeeper", "0002_facts_makers_and_restores"), ("sessions", "0001_initial")]

    operations = [migrations.RunPython(seal_sessions)]
