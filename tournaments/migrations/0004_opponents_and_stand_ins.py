import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import scorekeeper.ids


class Migration(migrations.Migration):
    dependencies = [
        ("scorekeeper", "0004_opponents_and_stand_ins"),
        ("tournaments", "0003_qualifiers"),
    ]

    operations = [
        migrations.AddField(
            model_name="tournament",
            name="has_stand_ins",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="tournament",
            name="results_by_chosen",
            field=models.BooleanField(default=False),
        ),
        migrations.AlterField(
            model_name="tournament",
            name="results_by",
            field=models.CharField(
                choices=[
                    ("desk", "The desk only"),
                    ("tables", "The tables, on their phones"),
                    ("confirmed", "The tables, once the opponents confirm"),
                    ("opponents", "One team, and the other confirms from its own link"),
                ],
                default="tables",
                max_length=16,
            ),
        ),
        migrations.CreateModel(
            name="StandIn",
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
                ("first_game", models.PositiveSmallIntegerField(default=1)),
                (
                    "entry",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="stand_ins",
                        to="tournaments.entry",
                    ),
                ),
                (
                    "match",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="stand_ins",
                        to="tournaments.match",
                    ),
                ),
                (
                    "out",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="absences",
                        to="scorekeeper.player",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="stand_ins",
                        to="scorekeeper.player",
                    ),
                ),
            ],
            options={
                "ordering": ["created_at", "id"],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("match", "entry", "out"), name="one_stand_in_a_seat"
                    )
                ],
            },
        ),
    ]
