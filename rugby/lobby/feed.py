"""The socket that keeps the home page and the lobby up to date."""

import asyncio
from contextlib import suppress

from channels.db import database_sync_to_async
from django.utils.html import format_html
from django.utils.safestring import SafeString

from rugby.lobby.listings import Listings
from rugby.matches.live import protocol
from rugby.matches.live.guarded_socket import OUTAGES, GuardedConsumer
from rugby.matches.live.sign_ins import SignIn
from rugby.matches.refusal import RefusedError

# However busy the game is, the lists are read no more often than this.
PAUSE_SECONDS = 0.5
# Clocks run and challenges expire with no announcement, and an announcement may be lost.
REFRESH_SECONDS = 3

# The sections that a page shows, and the manager who is looking at it.
Viewer = tuple[tuple[str, ...], int | None]

_sockets: set["LobbyConsumer"] = set()
_changed = asyncio.Event()


class LobbyConsumer(GuardedConsumer):
    def __init__(self, sections: tuple[str, ...]) -> None:
        super().__init__()
        self._sections = sections
        self._shown: dict[str, str] = {}

    @property
    def viewer(self) -> Viewer:
        return self._sections, self.sign_in.manager_id if self.sign_in else None

    def room_name(self) -> str:
        return "lobby"

    async def admit(self) -> bool:
        # A manager's own lists hold their invitations.
        self.sign_in = SignIn.of(self.scope) if getattr(self.scope["user"], "pk", None) else None
        return True

    async def opened(self) -> None:
        _sockets.add(self)
        _changed.set()

    async def closed(self) -> None:
        _sockets.discard(self)

    async def heard(self, message: protocol.Message) -> None:
        if not isinstance(message, protocol.Ping):
            raise RefusedError("The lobby is only for watching.")
        await self.push(protocol.frame("pong"))

    async def show(self, sections: dict[str, SafeString]) -> None:
        for name, html in sections.items():
            if self._shown.get(name) != html:
                self._shown[name] = html
                section = format_html('<div data-section="{}">{}</div>', name, html)
                await self.push(protocol.frame("lobby", section))


async def keep_fresh() -> None:
    """The background task that reads the lists once for all of this process's sockets."""
    while True:
        with suppress(TimeoutError):
            await asyncio.wait_for(_changed.wait(), REFRESH_SECONDS)
        _changed.clear()
        if sockets := list(_sockets):
            # The deadline task reports an outage; these pages only wait for it to end.
            with suppress(*OUTAGES):
                await _refresh(sockets)
            await asyncio.sleep(PAUSE_SECONDS)


async def _refresh(sockets: list[LobbyConsumer]) -> None:
    # Not on the one thread that every match's turns go through.
    read = database_sync_to_async(_read, thread_sensitive=False)
    sections = await read({socket.viewer for socket in sockets})
    for socket in sockets:
        await socket.show(sections[socket.viewer])


def _read(viewers: set[Viewer]) -> dict[Viewer, dict[str, SafeString]]:
    listings = Listings()
    return {viewer: listings.sections(*viewer) for viewer in viewers}


def wake() -> None:
    _changed.set()
