from django.apps import AppConfig
from django.db.models.signals import post_migrate


class ClubsConfig(AppConfig):
    name = "rugby.clubs"

    def ready(self) -> None:
        from rugby.clubs.roster_editors import create_roster_editors

        post_migrate.connect(create_roster_editors, self)
