from django.urls import path

from rugby.league.feed import LobbyConsumer
from rugby.league.listings import HOME_SECTIONS, LOBBY_SECTIONS

websocket_urlpatterns = [
    path("ws/home/", LobbyConsumer.as_asgi(sections=HOME_SECTIONS)),  # type: ignore[arg-type]
    path("ws/lobby/", LobbyConsumer.as_asgi(sections=LOBBY_SECTIONS)),  # type: ignore[arg-type]
]
