from importlib import import_module

from django.apps import AppConfig


class CompetitionsConfig(AppConfig):
    name = "rugby.competitions"

    def ready(self) -> None:
        import_module("rugby.competitions.running.receivers")
        import_module("rugby.competitions.receivers")
        import_module("rugby.competitions.tournaments.receivers")
        import_module("rugby.competitions.leagues.receivers")
        import_module("rugby.competitions.leagues.admin")
