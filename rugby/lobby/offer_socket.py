"""The socket that any page opens while its manager has an offer out.

It tells the page when a match begins or is about to, and by being open it tells others that the offer's
maker is here.
"""

import asyncio
import time
from contextlib import suppress
from typing import Any

from django.template.loader import render_to_string

from rugby import hooks
from rugby.failures import OUTAGES
from rugby.lobby import offers
from rugby.matches.live import bus, protocol, threads
from rugby.matches.live.guarded_socket import GuardedConsumer
from rugby.matches.live.sign_ins import SignIn
from rugby.matches.models.challenge import OFFERS_ROOM
from rugby.matches.refusal import RefusedError

# Offers lapse with no announcement, and an announcement may be lost. Other heartbeats cost no query.
REFRESH_SECONDS = 9
KEEP_LISTED_SECONDS = 60

_sockets: set["OfferConsumer"] = set()


class OfferConsumer(GuardedConsumer):
    manager_id: int

    def __init__(self) -> None:
        super().__init__()
        self._shown = ""
        self._refresh_at = self._keep_listed_at = 0.0
        self._refreshing = asyncio.Lock()

    def room_name(self) -> str:
        return f"{OFFERS_ROOM}{self.manager_id}"

    async def admit(self) -> bool:
        self.manager_id = getattr(self.scope["user"], "pk", None) or 0
        self.sign_in = SignIn.of(self.scope) if self.manager_id else None
        return self.sign_in is not None

    async def opened(self) -> None:
        _sockets.add(self)
        await self.refresh()

    async def closed(self) -> None:
        _sockets.discard(self)

    async def heard(self, message: protocol.Message) -> None:
        if not isinstance(message, protocol.Ping):
            raise RefusedError("This socket is only for news of your offers.")
        if time.monotonic() >= self._refresh_at:
            await self.refresh()
        await self.push(protocol.frame("pong"))

    async def refresh(self) -> None:
        # One at a time, so that an older reading is never sent after a newer one.
        async with self._refreshing:
            self._refresh_at = time.monotonic() + REFRESH_SECONDS
            with suppress(*OUTAGES):
                html = await threads.BACKGROUND.run(self._render)
                if html != self._shown:
                    self._shown = html
                    await self.push(protocol.frame("notice", html))

    def _render(self) -> str:
        if time.monotonic() >= self._keep_listed_at:
            self._keep_listed_at = time.monotonic() + KEEP_LISTED_SECONDS
            offers.keep_listed(self.manager_id)
        # A page is served without these, since only its script knows whether it makes the same call itself.
        calls = {"ready_calls": hooks.competitions.ready_prompts(self.manager_id)}
        return render_to_string("lobby/parts/kick_off.html", calls | offers.notice(self.manager_id))


def match_started(news: dict[str, Any]) -> None:
    for socket in _sockets:
        if socket.manager_id in news["managers"]:
            bus.spawn(socket.refresh())
