from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("scorekeeper", "0003_seal_sessions"),
    ]

    operations = [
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
    ]
