from importlib import import_module

from django.apps import AppConfig


class SeriesConfig(AppConfig):
    name = "rugby.series"
    verbose_name = "World Series"

    def ready(self) -> None:
        import_module("rugby.series.receivers")
