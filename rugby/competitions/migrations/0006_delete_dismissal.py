from django.db import migrations


class Migration(migrations.Migration):
    # This is apart from the last one because PostgreSQL can't alter tables in a transaction that wrote rows.
    dependencies = [("competitions", "0005_dismissals_become_notices")]

    operations = [migrations.DeleteModel("Dismissal")]
