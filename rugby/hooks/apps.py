from django.apps import AppConfig
from django.conf import settings
from django.contrib.auth.signals import user_logged_in, user_logged_out
from django.db.models.signals import pre_delete


class HooksConfig(AppConfig):
    name = "rugby.hooks"

    def ready(self) -> None:
        from rugby.hooks import broadcasts, clubs, competitions, managers, matches, practice  # noqa: F401

        # Django's own code does these three, in the admin for instance, and reports them only by a signal.
        user_logged_in.connect(managers.logged_in)
        user_logged_out.connect(managers.logged_out)
        pre_delete.connect(managers.deleted, settings.AUTH_USER_MODEL)
