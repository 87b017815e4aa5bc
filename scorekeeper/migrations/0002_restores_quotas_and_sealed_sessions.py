from typing import Any

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import scorekeeper.ids
from scorekeeper.access.sealing import seal
from scorekeeper.access.sessions import row_key


def seal_sessions(apps: Any, schema_editor: Any) -> None:
    """Store existing sessions as new ones are. A phone's may be its only way in to a game."""
    sessions = apps.get_model("sessions", "Session").objects
    for cookie, data in list(sessions.values_list("session_key", "session_data")):
        sealed = {"session_key": row_key(cookie), "session_data": seal(data, cookie)}
        sessions.filter(session_key=cookie).update(**sealed)


class Migration(migrations.Migration):
    dependencies = [("scorekeeper", "0001_initial"), ("sessions", "0001_initial")]

    operations = [
        migrations.AddField(
            model_name="club",
            name="away_since",
            field=models.DateTimeField(null=True),
        ),
        migrations.CreateModel(
            name="FailedSignIn",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("account", models.CharField(max_length=64)),
                ("source", models.CharField(db_index=True, max_length=64)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.AddField(
            model_name="apitoken",
            name="made_by",
            field=models.CharField(blank=True, default="", max_length=16),
        ),
        migrations.AddField(
            model_name="event",
            name="facts",
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name="event",
            name="names",
            field=models.JSONField(default=list),
        ),
        migrations.AddIndex(
            model_name="event",
            index=models.Index(
                condition=models.Q(parent=""), fields=["club", "id"], name="club_history"
            ),
        ),
        migrations.AddIndex(
            model_name="event",
            index=models.Index(
                condition=~models.Q(kind="hand.recorded"), fields=["club", "id"], name="club_news"
            ),
        ),
        migrations.AddField(
            model_name="game",
            name="rematch",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="scorekeeper.game",
            ),
        ),
        migrations.AddField(
            model_name="game",
            name="restore_mark",
            field=models.CharField(blank=True, default="", max_length=8),
        ),
        migrations.AddField(
            model_name="invitation",
            name="made_by",
            field=models.CharField(blank=True, default="", max_length=16),
        ),
        migrations.AddField(
            model_name="storedanswer",
            name="sealed",
            field=models.TextField(blank=True, default=""),
        ),
        migrations.AddField(
            model_name="webhook",
            name="made_by",
            field=models.CharField(blank=True, default="", max_length=16),
        ),
        migrations.CreateModel(
            name="Restore",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=scorekeeper.ids.new_id,
                        editable=False,
                        max_length=16,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                (
                    "created_at",
                    models.DateTimeField(default=django.utils.timezone.now, editable=False),
                ),
                ("backup_made_at", models.DateTimeField()),
                ("last_kept", models.BigIntegerField()),
                ("resumed_at", models.BigIntegerField()),
                (
                    "club",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="restores",
                        to="scorekeeper.club",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.AddField(
            model_name="game",
            name="agreed_sides",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="game",
            name="needs_each_side",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="game",
            name="announcement",
            field=models.CharField(blank=True, max_length=200),
        ),
        migrations.AddField(
            model_name="game",
            name="resumes_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="game",
            name="awaits_players",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="game",
            name="no_show_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="user",
            name="has_quotas",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="club",
            name="has_quotas",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="club",
            name="made_by",
            field=models.CharField(blank=True, default="", max_length=16),
        ),
        migrations.RunPython(seal_sessions),
    ]
