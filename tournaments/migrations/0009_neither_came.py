from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0008_recipes")]

    operations = [
        migrations.AddField(
            model_name="match",
            name="neither_came",
            field=models.BooleanField(default=False),
        ),
    ]
