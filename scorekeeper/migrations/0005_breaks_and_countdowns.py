from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("scorekeeper", "0004_opponents_and_stand_ins")]

    operations = [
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
    ]
