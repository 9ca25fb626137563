from django.urls import path

from rugby.lobby.listings import HOME_SECTIONS, LOBBY_SECTIONS
from rugby.lobby.listings_socket import LobbyConsumer
from rugby.lobby.notices_socket import NoticeConsumer

websocket_urlpatterns = [
    path("ws/home/", LobbyConsumer.as_asgi(sections=HOME_SECTIONS)),  # type: ignore[arg-type]
    path("ws/lobby/", LobbyConsumer.as_asgi(sections=LOBBY_SECTIONS)),  # type: ignore[arg-type]
    path("ws/notices/", NoticeConsumer.as_asgi()),  # type: ignore[arg-type]
]
