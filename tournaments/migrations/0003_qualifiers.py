import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import scorekeeper.ids


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0002_sign_ups_money_and_formats")]

    operations = [
        migrations.AddField(
            model_name="season",
            name="scoring",
            field=models.CharField(
                choices=[
                    ("places", "Points for places"),
                    ("game_points", "The points scored in games"),
                ],
                default="places",
                max_length=16,
            ),
        ),
        migrations.AddField(
            model_name="tournament", name="has_qualifiers", field=models.BooleanField(default=False)
        ),
        migrations.AlterField(
            model_name="tournament",
            name="seeded_by",
            field=models.CharField(
                choices=[
                    ("list", "as listed"),
                    ("draw", "by a random draw"),
                    ("rating", "by rating"),
                    ("season", "by season points"),
                ],
                default="list",
                max_length=16,
            ),
        ),
        migrations.CreateModel(
            name="Qualifier",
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
                ("top", models.PositiveSmallIntegerField()),
                ("skip", models.PositiveSmallIntegerField(default=0)),
                ("last_name", models.CharField(max_length=80)),
                ("was_private", models.BooleanField(default=False)),
                (
                    "event",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="leads_to",
                        to="tournaments.tournament",
                    ),
                ),
                (
                    "season",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="leads_to",
                        to="tournaments.season",
                    ),
                ),
                (
                    "tournament",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="qualifiers",
                        to="tournaments.tournament",
                    ),
                ),
            ],
            options={"ordering": ["created_at", "id"]},
        ),
        migrations.CreateModel(
            name="Qualification",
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
                ("place", models.PositiveIntegerField()),
                ("finisher", models.CharField(max_length=16)),
                (
                    "entry",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="qualifications",
                        to="tournaments.entry",
                    ),
                ),
                (
                    "qualifier",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="qualifications",
                        to="tournaments.qualifier",
                    ),
                ),
            ],
            options={"ordering": ["place", "created_at", "id"]},
        ),
    ]
