from django.urls import path

from rugby.clubhouses.socket import ClubhouseConsumer

websocket_urlpatterns = [
    path("ws/clubhouses/<slug:link>/", ClubhouseConsumer.as_asgi()),  # type: ignore[arg-type]
]
