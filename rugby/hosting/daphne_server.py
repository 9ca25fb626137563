"""Daphne, configured for long-lived sockets, and with limits on what a client can send."""

import asyncio
from collections.abc import Callable
from importlib import import_module
from typing import Any

# isort: off
# This installs the asyncio reactor, so it comes before anything else of Twisted's.
from daphne.server import Server

# isort: on
from daphne import http_protocol
from daphne.endpoints import build_endpoint_description_strings
from django.conf import settings
from django.core.signals import request_finished
from django.db import connections
from django.utils.module_loading import import_string

from rugby.hosting import background, backpressure, error_pages, garbage_collection
from rugby.hosting.connection_limit import limit_connections

# The largest honest message is a few hundred bytes. Daphne's own limit is a mebibyte.
LARGEST_SOCKET_FRAME = 4 * 1024
# Unlike the limit on frames, this one also binds what the server sends.
LARGEST_SOCKET_MESSAGE = 128 * 1024
# Room for a roster file that is too big, so that its form can say so.
LARGEST_REQUEST = 12 * 1024 * 1024


class CannotListenError(Exception):
    pass


class BoundedRequest(http_protocol.WebRequest):  # type: ignore[misc]
    """Daphne reads a whole body, of any size, into memory before the application may refuse it."""

    _received = 0
    _refused = False

    def gotLength(self, length: int | None) -> None:  # noqa: N802
        super().gotLength(length)
        self._refuse_if_over(length or 0)

    def handleContentChunk(self, data: bytes) -> None:  # noqa: N802
        self._received += len(data)
        self._refuse_if_over(self._received)
        if not self._refused:
            super().handleContentChunk(data)

    def process(self) -> Any:
        # With this header a visitor would choose the prefix of every link, in HTML that others may share.
        self.requestHeaders.removeHeader(b"daphne-root-path")
        return None if self._refused else super().process()

    def _refuse_if_over(self, size: int) -> None:
        if size > LARGEST_REQUEST and not self._refused:
            self._refused = True
            # Twisted gives a request its path only once the body is in.
            to_the_api = self.channel._path.startswith(b"/api/")
            self.channel.transport.write(error_pages.too_large(to_the_api=to_the_api))
            self.channel.transport.loseConnection()


class GameServer(Server):  # type: ignore[misc]
    def __init__(self, host: str, port: int, on_listening: Callable[[int], None]) -> None:
        super().__init__(
            import_string(settings.ASGI_APPLICATION),
            build_endpoint_description_strings(host=host, port=port),
            websocket_timeout=-1,  # or else every socket is closed after a day, as if on purpose
            websocket_max_message_size=LARGEST_SOCKET_MESSAGE,
            websocket_max_frame_size=LARGEST_SOCKET_FRAME,
            server_name="",
            ready_callable=self._before_serving,
        )
        self._on_listening = on_listening
        self._failure = ""

    def run(self) -> None:
        http_protocol.WebRequest = BoundedRequest  # Daphne's factory takes no other request class
        request_finished.connect(_close_connections)
        import_module(settings.ROOT_URLCONF)
        garbage_collection.tune_gc()
        super().run()
        if self._failure:
            raise CannotListenError(self._failure)

    def _before_serving(self) -> None:
        limit_connections(self.http_factory)
        asyncio.get_event_loop().call_soon(background.start)

    async def handle_reply(self, protocol: Any, message: dict[str, Any]) -> None:
        if (
            message.get("more_body")
            and protocol.channel
            and protocol.sentLength > backpressure.SENT_WITHOUT_WAITING
        ):
            async with backpressure.wait_until_drained(protocol):
                await super().handle_reply(protocol, message)
        else:
            await super().handle_reply(protocol, message)

    def listen_success(self, port: Any) -> None:
        self._on_listening(port.getHost().port)

    def listen_error(self, failure: Any) -> None:
        cause = getattr(failure.value, "socketError", failure.value)
        self._failure = getattr(cause, "strerror", None) or str(cause)
        self.stop()


def _close_connections(**_: Any) -> None:
    """Each request has a thread of its own, so a connection that it left open would never be reused."""
    connections.close_all()
