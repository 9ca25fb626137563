from importlib import import_module

from django.apps import AppConfig


class AccountsConfig(AppConfig):
    name = "rugby.accounts"

    def ready(self) -> None:
        import_module("rugby.accounts.admin_search")
