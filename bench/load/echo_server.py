"""A minimal Channels application under Daphne, as a baseline for the figures."""

from channels.generic.websocket import AsyncWebsocketConsumer
from channels.routing import URLRouter
from django.conf import settings
from django.urls import path

settings.configure()
crowd: set[AsyncWebsocketConsumer] = set()


class Echo(AsyncWebsocketConsumer):
    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        await self.send(text_data)


class Listener(AsyncWebsocketConsumer):
    async def connect(self) -> None:
        await self.accept()
        crowd.add(self)

    async def disconnect(self, code: int) -> None:
        crowd.discard(self)


class Speaker(AsyncWebsocketConsumer):
    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        for listener in crowd:
            await listener.send(text_data)


application = URLRouter(
    [path("echo", Echo.as_asgi()), path("listen", Listener.as_asgi()), path("speak", Speaker.as_asgi())]
)
