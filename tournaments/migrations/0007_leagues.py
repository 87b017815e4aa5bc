from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0006_rooms")]

    operations = [
        migrations.AddField(
            model_name="match", name="venue", field=models.CharField(blank=True, max_length=200)
        ),
        migrations.AddField(
            model_name="match", name="scheduled_at", field=models.DateTimeField(null=True)
        ),
        migrations.AddField(
            model_name="match", name="moved", field=models.BooleanField(default=False)
        ),
        migrations.AddField(
            model_name="match", name="opened_at", field=models.DateTimeField(null=True)
        ),
        migrations.AddField(
            model_name="match", name="left_over", field=models.BooleanField(default=False)
        ),
        migrations.AddField(
            model_name="stage", name="moved_rounds", field=models.JSONField(default=dict)
        ),
    ]
