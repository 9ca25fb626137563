from django.apps import AppConfig
from django.db.models import CharField, TextField

from rugby.accounts.admin_search import SpeltLike


class AccountsConfig(AppConfig):
    name = "rugby.accounts"

    def ready(self) -> None:
        CharField.register_lookup(SpeltLike)
        TextField.register_lookup(SpeltLike)
