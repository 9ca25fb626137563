from django.apps import AppConfig


class CompetitionsConfig(AppConfig):
    name = "rugby.competitions"

    def ready(self) -> None:
        from rugby.competitions.leagues import admin  # noqa: F401
