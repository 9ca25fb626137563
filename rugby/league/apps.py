from importlib import import_module

from django.apps import AppConfig


class LeagueConfig(AppConfig):
    name = "rugby.league"

    def ready(self) -> None:
        import_module("rugby.league.receivers")
