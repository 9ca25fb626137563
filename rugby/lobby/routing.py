from django.urls import path

from rugby.lobby.feed import LobbyConsumer
from rugby.lobby.listings import HOME_SECTIONS, LOBBY_SECTIONS
from rugby.lobby.offer_socket import OfferConsumer

websocket_urlpatterns = [
    path("ws/home/", LobbyConsumer.as_asgi(sections=HOME_SECTIONS)),  # type: ignore[arg-type]
    path("ws/lobby/", LobbyConsumer.as_asgi(sections=LOBBY_SECTIONS)),  # type: ignore[arg-type]
    path("ws/offers/", OfferConsumer.as_asgi()),  # type: ignore[arg-type]
]
