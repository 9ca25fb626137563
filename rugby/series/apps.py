from django.apps import AppConfig


class SeriesConfig(AppConfig):
    name = "rugby.series"
    verbose_name = "World Series"
