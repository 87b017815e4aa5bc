import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import scorekeeper.ids


class Migration(migrations.Migration):
    dependencies = [
        ("scorekeeper", "0001_initial"),
    ]

    operations = [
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
    ]
