from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("tournaments", "0007_flyers_and_sign_ups"),
    ]

    operations = [
        migrations.AddField(
            model_name="stage",
            name="stopped",
            field=models.BooleanField(default=False),
        ),
    ]
