from django.apps import AppConfig


class ApiConfig(AppConfig):
    name = "rugby.api"
    verbose_name = "API"

    def ready(self) -> None:
        from rugby.api import receivers  # noqa: F401
