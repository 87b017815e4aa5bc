from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0004_opponents_and_stand_ins")]

    operations = [
        migrations.AddField(
            model_name="tournament",
            name="no_show_minutes",
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="tournament",
            name="announcement",
            field=models.CharField(blank=True, max_length=200),
        ),
        migrations.AddField(
            model_name="tournament",
            name="breaks",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="tournament",
            name="breaks_taken",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="tournament",
            name="break_name",
            field=models.CharField(blank=True, max_length=80),
        ),
        migrations.AddField(
            model_name="tournament",
            name="break_began_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="tournament",
            name="break_ends_at",
            field=models.DateTimeField(null=True),
        ),
    ]
