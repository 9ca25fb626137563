from django.urls import re_path

from rugby.matches.live.challenge_socket import ChallengeConsumer
from rugby.matches.live.match_socket import MatchConsumer

websocket_urlpatterns = [
    re_path(r"^ws/matches/(?P<match_id>[\w-]{1,32})/$", MatchConsumer.as_asgi()),
    re_path(r"^ws/challenges/(?P<challenge_id>[\w-]{1,32})/$", ChallengeConsumer.as_asgi()),
]
