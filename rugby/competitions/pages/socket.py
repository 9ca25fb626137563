"""The socket of a competition's page. Each process looks once a second for all of its sockets together.

Sections are rendered only when the competition's revision has moved, and sent only if they differ.
Live scores and who is here change more often, so they go as a few numbers that a script puts in place.
"""

import asyncio
from contextlib import suppress
from typing import Any

from channels.db import database_sync_to_async
from django.utils import timezone
from django.utils.safestring import SafeString

from rugby.competitions.models import Competition
from rugby.competitions.pages.page import Sections
from rugby.competitions.pages.reader import Reader, Reading, Viewer, room_of
from rugby.matches.live import protocol
from rugby.matches.live.guarded_socket import OUTAGES, GuardedConsumer
from rugby.matches.live.protocol import Close
from rugby.matches.live.sign_ins import SignIn
from rugby.matches.refusal import RefusedError

LOOK_SECONDS = 1
PAUSE_SECONDS = 0.25  # however many changes are announced


_sockets: set["CompetitionConsumer"] = set()
_changed = asyncio.Event()


class CompetitionConsumer(GuardedConsumer):
    viewer: Viewer

    def __init__(self, *, whole: bool) -> None:
        super().__init__()
        self._whole = whole
        self._revision = -1  # that the page shows
        self._sections: Sections = {}
        self._figures: dict[str, str] = {}

    def room_name(self) -> str:
        return room_of(self.viewer.competition_id, self.viewer.manager_id)

    async def admit(self) -> bool:
        scope: Any = self.scope
        manager_id = getattr(scope["user"], "pk", None)
        self.viewer = Viewer(scope["url_route"]["kwargs"]["competition_id"], manager_id, self._whole)
        self.sign_in = SignIn.of(self.scope) if manager_id else None
        return await database_sync_to_async(
            Competition.objects.organised().filter(pk=self.viewer.competition_id).exists
        )()

    async def closed(self) -> None:
        _sockets.discard(self)

    async def heard(self, message: protocol.Message) -> None:
        if not isinstance(message, protocol.Ping):
            raise RefusedError("This socket is only for watching.")
        if self not in _sockets and self.is_open:
            self._revision = message.revision
            _sockets.add(self)
            wake()
        await self.push(protocol.frame("pong", now=timezone.now().isoformat()))

    async def show(self, reading: Reading, figures: dict[str, str]) -> None:
        if reading.revision != self._revision:
            fresh = [html for name, html in reading.sections.items() if self._sections.get(name) != html]
            self._revision = reading.revision
            html = SafeString("".join(fresh))
            await self.push(
                protocol.frame("sections", html, revision=reading.revision, layout=reading.layout)
            )
        self._sections = reading.sections
        if self._whole and figures != self._figures:
            self._figures = figures
            await self.push(protocol.frame("figures", "", **figures))


def wake() -> None:
    """On the event loop: look now, and not in a second."""
    _changed.set()


async def keep_fresh() -> None:
    reader = Reader()
    while True:
        with suppress(TimeoutError):
            await asyncio.wait_for(_changed.wait(), LOOK_SECONDS)
        _changed.clear()
        if not (sockets := list(_sockets)):
            reader = Reader()
            continue
        # The deadline task reports an outage; these pages only wait for it to end.
        with suppress(*OUTAGES):
            # Not on a thread that any match's turns go through.
            read = database_sync_to_async(reader.read, thread_sensitive=False)
            readings, figures = await read({socket.viewer for socket in sockets})
            for socket in sockets:
                if reading := readings.get(socket.viewer):
                    await socket.show(reading, figures[socket.viewer.competition_id])
                else:
                    await socket.drop(Close.NOT_FOUND)
        await asyncio.sleep(PAUSE_SECONDS)
