"""Keeps open pages up to date by polling the database once for all of this process's sockets.

To add a feed, make a `Feed`, subclass `FeedConsumer`, and list the feed in `hosting/background.py`.
"""

from collections.abc import Callable, Hashable, Mapping
from typing import Any, ClassVar

from django.utils import timezone
from django.utils.html import format_html
from django.utils.safestring import SafeString

from rugby.matches.live import bus, protocol, threads
from rugby.matches.live.guarded_socket import GuardedConsumer
from rugby.matches.live.periodic import Periodic
from rugby.matches.refusal import RefusedError

Read = Callable[[set[Any]], Mapping[Any, Any]]


class Feed(Periodic):
    """`read` runs on a thread. It is given the distinct viewers, and returns what each of them should see.

    The sockets of a viewer that it leaves out are closed. Call `wake` when something has changed.
    While the feed has sockets, this process follows `group` on the bus.
    """

    def __init__(self, read: Read, *, every: float, pause: float, group: str = bus.EVERYONE) -> None:
        super().__init__(self.refresh, every=every, pause=pause)
        self.sockets: set[FeedConsumer] = set()
        self._read, self._group = read, group

    async def refresh(self) -> None:
        if sockets := list(self.sockets):
            bus.follow(self._group)
            content = await threads.BACKGROUND.run(self._read, {socket.viewer for socket in sockets})
            for socket in sockets:
                if socket.viewer in content:
                    await socket.show(content[socket.viewer])
                else:
                    await socket.drop(protocol.Close.NOT_FOUND)


class FeedConsumer(GuardedConsumer):
    """A socket that only receives. Sockets with equal `viewer` values share what the feed has read."""

    feed: ClassVar[Feed]
    viewer: Hashable

    async def show(self, content: Any) -> None:
        """Send the page whatever differs from what it has."""
        raise NotImplementedError

    async def opened(self) -> None:
        self.subscribe()

    def subscribe(self) -> None:
        self.feed.sockets.add(self)
        self.feed.wake()

    async def closed(self) -> None:
        self.feed.sockets.discard(self)

    async def heard(self, message: protocol.Message) -> None:
        if not isinstance(message, protocol.Ping):
            raise RefusedError("This socket is only for watching.")
        await self.push(protocol.frame("pong", now=timezone.now().isoformat()))


class SectionsConsumer(FeedConsumer):
    """Its feed reads a page's sections as HTML, by name. It sends each one that has changed."""

    frame_kind: ClassVar[str]

    def __init__(self) -> None:
        super().__init__()
        self._shown: dict[str, SafeString] = {}

    async def show(self, sections: dict[str, SafeString]) -> None:
        for name, html in sections.items():
            if self._shown.get(name) != html:
                self._shown[name] = html
                section = format_html('<div data-section="{}">{}</div>', name, html)
                await self.push(protocol.frame(self.frame_kind, section))
