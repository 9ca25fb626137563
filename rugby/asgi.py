"""The ASGI application: pages, websockets and the tasks that run beside them."""

import os

from django.core.asgi import get_asgi_application
from django.urls import re_path

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "rugby.settings")
pages = get_asgi_application()

# These import models, which must wait until Django is set up.
from channels.auth import AuthMiddlewareStack
from channels.routing import ProtocolTypeRouter, URLRouter

from rugby.api.serving.asgi_handler import ApiHandler
from rugby.clubhouses import routing as clubhouses
from rugby.competitions import routing as competitions
from rugby.guards.origin import SameOriginOnly, refuse_socket
from rugby.hosting.background import WithBackgroundTasks, start_with_daphne
from rugby.hosting.outage import CloseWithoutDatabase
from rugby.lobby import routing as lobby
from rugby.matches import routing as matches
from rugby.sharing.pacing import PacePictures

# Or else an unknown address would be a server error.
_unknown = re_path("", refuse_socket)  # type: ignore[arg-type]
_known = [route for app in (matches, lobby, competitions, clubhouses) for route in app.websocket_urlpatterns]
sockets = URLRouter([*_known, _unknown])  # type: ignore[list-item]
application = WithBackgroundTasks(
    ProtocolTypeRouter(
        {
            "http": PacePictures(ApiHandler(pages)),
            "websocket": SameOriginOnly(CloseWithoutDatabase(AuthMiddlewareStack(sockets))),
        }
    )
)

start_with_daphne()
