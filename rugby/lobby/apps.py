from django.apps import AppConfig


class LobbyConfig(AppConfig):
    name = "rugby.lobby"
    label = "league"  # its tables and migrations have had this name since the first release
    verbose_name = "Lobby"
