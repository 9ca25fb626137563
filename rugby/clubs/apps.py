from importlib import import_module

from django.apps import AppConfig


class ClubsConfig(AppConfig):
    name = "rugby.clubs"

    def ready(self) -> None:
        import_module("rugby.clubs.receivers")
