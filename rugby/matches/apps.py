from django.apps import AppConfig


class MatchesConfig(AppConfig):
    name = "rugby.matches"
    default_auto_field = "django.db.models.BigAutoField"

    def ready(self) -> None:
        from rugby.matches import receivers  # noqa: F401
