from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("scorekeeper", "0005_breaks_and_countdowns")]

    operations = [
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
    ]
