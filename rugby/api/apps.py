from django.apps import AppConfig


class ApiConfig(AppConfig):
    name = "rugby.api"
    verbose_name = "API"
