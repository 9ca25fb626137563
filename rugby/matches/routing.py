from typing import Any

from django.urls import re_path

from rugby.matches.live.challenge_socket import ChallengeConsumer
from rugby.matches.live.match_socket import MatchConsumer

# Django's type stubs let `re_path` take only a view.
_match: Any = MatchConsumer.as_asgi()
_challenge: Any = ChallengeConsumer.as_asgi()

websocket_urlpatterns = [
    re_path(r"^ws/matches/(?P<match_id>\w{1,32})/$", _match),
    re_path(r"^ws/challenges/(?P<challenge_id>\w{1,32})/$", _challenge),
]
