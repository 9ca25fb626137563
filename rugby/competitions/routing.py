from django.urls import path

from rugby.competitions.pages.socket import CompetitionConsumer

websocket_urlpatterns = [
    path("ws/competitions/<slug:competition_id>/", CompetitionConsumer.as_asgi(whole_page=True)),  # type: ignore[arg-type]
    path("ws/competitions/<slug:competition_id>/next/", CompetitionConsumer.as_asgi(whole_page=False)),  # type: ignore[arg-type]
]
