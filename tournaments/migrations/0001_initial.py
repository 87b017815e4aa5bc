import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import scorekeeper.ids
import tournaments.models.seasons
import tournaments.models.tournaments


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("scorekeeper", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Ledger",
            fields=[
                (
                    "club",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="ledger",
                        serialize=False,
                        to="scorekeeper.club",
                    ),
                ),
                ("read_to", models.BigIntegerField(default=0)),
                ("turn", models.BigIntegerField(default=0)),
                ("replay_owed", models.BooleanField(default=False)),
            ],
        ),
        migrations.CreateModel(
            name="Tournament",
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
                ("name", models.CharField(max_length=80)),
                ("external_id", models.CharField(blank=True, max_length=200)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("draft", "Not started"),
                            ("running", "Playing now"),
                            ("finished", "Finished"),
                        ],
                        default="draft",
                        max_length=16,
                    ),
                ),
                ("private", models.BooleanField(default=False)),
                ("rules", models.JSONField()),
                ("tables", models.PositiveSmallIntegerField(null=True)),
                ("closed_tables", models.JSONField(default=list)),
                (
                    "results_by",
                    models.CharField(
                        choices=[
                            ("desk", "The desk only"),
                            ("tables", "The tables, on their phones"),
                            ("confirmed", "The tables, once the opponents confirm"),
                        ],
                        default="tables",
                        max_length=16,
                    ),
                ),
                (
                    "seed",
                    models.PositiveIntegerField(default=tournaments.models.tournaments.new_seed),
                ),
                (
                    "seeded_by",
                    models.CharField(
                        choices=[
                            ("list", "as listed"),
                            ("draw", "by a random draw"),
                            ("rating", "by rating"),
                        ],
                        default="list",
                        max_length=16,
                    ),
                ),
                ("check_in", models.BooleanField(default=False)),
                ("sign_up_key", models.CharField(blank=True, max_length=64)),
                ("sign_up_cap", models.PositiveSmallIntegerField(null=True)),
                ("starts_at", models.DateTimeField(null=True)),
                ("closes_at", models.DateTimeField(null=True)),
                ("started_at", models.DateTimeField(null=True)),
                ("paused_at", models.DateTimeField(null=True)),
                ("finished_at", models.DateTimeField(null=True)),
                ("ended_early", models.BooleanField(default=False)),
                ("champions", models.JSONField(default=list)),
                ("revision", models.PositiveIntegerField(default=0)),
                ("planned_revision", models.PositiveIntegerField(default=0)),
                ("wake_at", models.DateTimeField(db_index=True, null=True)),
                (
                    "club",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="tournaments",
                        to="scorekeeper.club",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="TableCode",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("table", models.PositiveSmallIntegerField()),
                (
                    "code",
                    models.CharField(default=scorekeeper.ids.new_id, max_length=16, unique=True),
                ),
                (
                    "tournament",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="table_codes",
                        to="tournaments.tournament",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Stage",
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
                ("number", models.PositiveSmallIntegerField()),
                ("format", models.CharField(max_length=40)),
                ("options", models.JSONField(default=dict)),
                ("rules", models.JSONField(default=dict)),
                ("final_rules", models.JSONField(default=dict)),
                ("best_of", models.PositiveSmallIntegerField(default=1)),
                ("take", models.PositiveSmallIntegerField(null=True)),
                ("tie_breaks", models.JSONField(default=list)),
                ("review", models.BooleanField(default=False)),
                ("resting", models.JSONField(default=dict)),
                ("bonus_wins", models.JSONField(default=dict)),
                ("entrants", models.JSONField(null=True)),
                ("complete", models.BooleanField(default=False)),
                ("clock_started_at", models.DateTimeField(null=True)),
                (
                    "tournament",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="stages",
                        to="tournaments.tournament",
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
            },
        ),
        migrations.CreateModel(
            name="Season",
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
                ("name", models.CharField(max_length=80)),
                ("points", models.JSONField(default=tournaments.models.seasons.usual_points)),
                ("points_for_playing", models.PositiveIntegerField(default=1)),
                ("best", models.PositiveSmallIntegerField(null=True)),
                ("tie_break", models.CharField(default="best_places", max_length=16)),
                ("closed", models.BooleanField(default=False)),
                (
                    "club",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seasons",
                        to="scorekeeper.club",
                    ),
                ),
                (
                    "tournaments",
                    models.ManyToManyField(related_name="seasons", to="tournaments.tournament"),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Match",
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
                ("number", models.PositiveIntegerField(null=True)),
                ("section", models.CharField(max_length=16)),
                ("round", models.PositiveIntegerField()),
                ("position", models.PositiveIntegerField()),
                ("group", models.PositiveSmallIntegerField(null=True)),
                ("sources", models.JSONField()),
                ("preferred_table", models.PositiveSmallIntegerField(null=True)),
                ("best_of", models.PositiveSmallIntegerField()),
                ("status", models.CharField(max_length=16)),
                ("sides", models.JSONField()),
                ("table", models.PositiveSmallIntegerField(null=True)),
                ("absent", models.JSONField()),
                ("accepted", models.JSONField(null=True)),
                ("ruling", models.PositiveSmallIntegerField(null=True)),
                ("affected", models.JSONField()),
                ("published", models.BooleanField()),
                ("superseded", models.BooleanField(default=False)),
                (
                    "stage",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="matches",
                        to="tournaments.stage",
                    ),
                ),
                (
                    "tournament",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="matches",
                        to="tournaments.tournament",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "matches",
            },
        ),
        migrations.CreateModel(
            name="Entry",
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
                ("name", models.CharField(max_length=80)),
                ("contact", models.CharField(blank=True, max_length=200)),
                ("external_id", models.CharField(blank=True, max_length=200)),
                ("seed", models.PositiveIntegerField()),
                ("checked_in", models.BooleanField(default=True)),
                ("withdrawn", models.BooleanField(default=False)),
                ("pinned_table", models.PositiveSmallIntegerField(null=True)),
                (
                    "partner",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="partner_entries",
                        to="scorekeeper.player",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="entries",
                        to="scorekeeper.player",
                    ),
                ),
                (
                    "tournament",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="entries",
                        to="tournaments.tournament",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "entries",
                "ordering": ["seed"],
            },
        ),
        migrations.CreateModel(
            name="CountedGame",
            fields=[
                (
                    "game",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="counted",
                        serialize=False,
                        to="scorekeeper.game",
                    ),
                ),
                ("version", models.PositiveIntegerField()),
                ("private", models.BooleanField()),
                ("finished_at", models.DateTimeField()),
                ("winner", models.PositiveSmallIntegerField()),
                ("sides", models.JSONField()),
                ("in_careers", models.BooleanField(default=False)),
                (
                    "club",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="counted_games",
                        to="scorekeeper.club",
                    ),
                ),
                (
                    "tournament",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="counted_games",
                        to="tournaments.tournament",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="MatchGame",
            fields=[
                (
                    "game",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="match_link",
                        serialize=False,
                        to="scorekeeper.game",
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                (
                    "match",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="game_links",
                        to="tournaments.match",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("match", "number"), name="one_game_a_number")
                ],
            },
        ),
        migrations.CreateModel(
            name="StoredCareer",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("public", models.BooleanField()),
                ("career", models.JSONField()),
                ("rating", models.FloatField()),
                ("games", models.PositiveIntegerField()),
                ("wins", models.PositiveIntegerField()),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="careers",
                        to="scorekeeper.player",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("player", "public"), name="one_career_an_audience"
                    )
                ],
            },
        ),
        migrations.AddIndex(
            model_name="tournament",
            index=models.Index(
                condition=models.Q(("revision__gt", models.F("planned_revision"))),
                fields=["id"],
                name="tournaments_owing_work",
            ),
        ),
        migrations.AddConstraint(
            model_name="tablecode",
            constraint=models.UniqueConstraint(
                fields=("tournament", "table"), name="one_code_a_table"
            ),
        ),
        migrations.AddConstraint(
            model_name="stage",
            constraint=models.UniqueConstraint(
                fields=("tournament", "number"), name="one_stage_a_number"
            ),
        ),
        migrations.AddConstraint(
            model_name="match",
            constraint=models.UniqueConstraint(
                condition=models.Q(("superseded", False)),
                fields=("stage", "section", "round", "position"),
                name="one_draw_a_round",
            ),
        ),
        migrations.AddConstraint(
            model_name="match",
            constraint=models.UniqueConstraint(
                condition=models.Q(("status", "playing")),
                fields=("tournament", "table"),
                name="one_live_match_a_table",
            ),
        ),
        migrations.AddConstraint(
            model_name="match",
            constraint=models.UniqueConstraint(
                fields=("tournament", "number"), name="one_match_a_number"
            ),
        ),
        migrations.AddIndex(
            model_name="countedgame",
            index=models.Index(
                fields=["club", "in_careers", "finished_at"], name="tournaments_club_id_81b2ce_idx"
            ),
        ),
    ]
