"""The base of every socket: it holds a visitor to the limits, so that no visitor can slow the rest."""

import asyncio
import logging
import secrets
import time
from collections.abc import Iterable
from typing import Any

from channels.generic.websocket import AsyncWebsocketConsumer

from rugby.failures import OUTAGES
from rugby.guards.address import client_address
from rugby.guards.rate_limits import TokenBucket
from rugby.matches import limits
from rugby.matches.live import attendance, bus, protocol, threads
from rugby.matches.live.protocol import Close
from rugby.matches.live.sign_ins import SignIn
from rugby.matches.models import Attendance
from rugby.matches.refusal import RefusedError, Why

_KEEP_ALIVE_AFTER_SECONDS = 1.5

logger = logging.getLogger(__name__)

# This process's sockets, and the ids of those that have closed since the database was last told.
open_sockets: set["GuardedConsumer"] = set()
closed_ids: set[str] = set()


class GuardedConsumer(AsyncWebsocketConsumer):
    """Subclasses give `room_name`, may override the hooks below it, and send with `push`."""

    side: int | None = None
    sign_in: SignIn | None = None  # if it is set, the socket lasts only as long as that does

    def __init__(self) -> None:
        super().__init__()
        self.heard_at = self._queued_at = time.monotonic()
        self.is_open = False
        self.allowance = TokenBucket(limits.MESSAGE_BURST, 1 / limits.MESSAGES_A_SECOND)
        self._inbox: list[protocol.Message | RefusedError] = []
        self._reader: asyncio.Task[None] | None = None
        self._sent = self._read = self._last_receipt_at = 0
        self._receipts: dict[str, int] = {}

    def room_name(self) -> str:
        raise NotImplementedError

    async def admit(self) -> bool:
        """Whether there is such a room. It may set `side` and `sign_in`."""
        return True

    async def opened(self) -> None:
        pass

    def answer_at_once(self, message: protocol.Message) -> str | None:
        """The frame for a message that needs no waiting, such as most heartbeats. Any other is `heard`."""
        return None

    async def heard(self, message: protocol.Message) -> None:
        """One message at a time, in order. It may raise `RefusedError`."""

    async def closed(self) -> None:
        pass

    async def refuse(self, refusal: RefusedError) -> None:
        await self.push(protocol.frame("refused", code=refusal.why, reason=refusal))

    async def push(self, frame: str) -> None:
        """Daphne buffers without limit for a client that doesn't read, so clients must send receipts."""
        if self._sent - self._read > limits.UNREAD_BYTES:
            await self.drop(Close.NOT_READING)
        await self._write({"type": "websocket.send", "text": frame})
        self._sent += len(frame)
        if self._sent - self._last_receipt_at >= limits.RECEIPT_EVERY_BYTES:
            await self._ask_for_receipt()

    async def keep_alive(self) -> None:
        """Send a frame to a page whose ping is queued behind a slow call.

        A page that hears nothing for 4 s after a ping reconnects, which would add to a busy server's load.
        """
        if self._inbox and time.monotonic() - self._queued_at > _KEEP_ALIVE_AFTER_SECONDS:
            self._queued_at = time.monotonic()
            await self._ask_for_receipt()

    async def drop(self, code: Close) -> None:
        await self._write({"type": "websocket.close", "code": int(code)})
        self.is_open = False
        self._inbox.clear()

    async def connect(self) -> None:
        # Accepted first, because a browser is told a close code only then.
        await self.accept()
        self.is_open = True
        try:
            if not await self.admit():
                await self.drop(Close.NOT_FOUND)
            elif not await self._register():
                await self.drop(Close.TOO_MANY)
            else:
                await self.opened()
        except OUTAGES:
            await self.drop(Close.UNAVAILABLE)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        # Messages are counted on arrival and handled by another task, so a flood is noticed during slow work.
        self.heard_at = time.monotonic()
        if not self.allowance.spend() or len(self._inbox) >= limits.MESSAGE_BURST:
            await self.drop(Close.TOO_MANY)
        if not self.is_open:
            return
        try:
            message = protocol.read(text_data)
        except RefusedError as refusal:
            self._queue(refusal)
            return
        if isinstance(message, protocol.Ack):
            self._note_receipt(message.mark)
        elif self._reader is None and (answer := self.answer_at_once(message)):
            await self.push(answer)
        else:
            self._queue(message)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        """This replaces Channels' loop, which would subscribe to Redis and use a thread for each message."""
        self.scope, self.base_send = scope, send
        try:
            while (message := await receive())["type"] != "websocket.disconnect":
                if message["type"] == "websocket.connect":
                    await self.connect()
                else:
                    await self.receive(message.get("text"))
        finally:
            self.is_open = False
            if self in open_sockets:
                open_sockets.remove(self)
                closed_ids.add(self.attendance.pk)
                await self.closed()

    async def _register(self) -> bool:
        self.attendance = Attendance(
            id=secrets.token_hex(12),
            process=bus.PROCESS,
            room=self.room_name(),
            side=self.side,
            address=client_address(self.scope),
        )
        try:
            if await threads.SOCKETS.run(attendance.register, self.attendance):
                open_sockets.add(self)
        finally:
            if self not in open_sockets:
                closed_ids.add(self.attendance.pk)
        return self in open_sockets

    def _queue(self, message: protocol.Message | RefusedError) -> None:
        if not self._inbox:
            self._queued_at = time.monotonic()
        self._inbox.append(message)
        self._reader = self._reader or bus.spawn(self._read_inbox())

    async def _read_inbox(self) -> None:
        while self._inbox:
            message = self._inbox.pop(0)
            try:
                await (self.refuse(message) if isinstance(message, RefusedError) else self.heard(message))
            except RefusedError as refusal:
                await self.refuse(refusal)
            except Exception as error:
                if isinstance(error, OUTAGES):
                    logger.warning("%s: the database failed: %s", self, error)
                else:
                    logger.exception("%s: a message failed", self)
                await self.refuse(RefusedError("The server couldn't take that. Try again.", Why.UNAVAILABLE))
        self._reader = None

    async def _ask_for_receipt(self) -> None:
        mark = secrets.token_hex(6)
        self._receipts[mark] = self._last_receipt_at = self._sent
        await self._write({"type": "websocket.send", "text": protocol.frame("receipt", mark=mark)})

    def _note_receipt(self, mark: str) -> None:
        if mark in self._receipts:
            self.allowance.charge(-1)
            self._read = self._receipts[mark]
            self._receipts = {mark: sent for mark, sent in self._receipts.items() if sent > self._read}

    async def _write(self, message: Any) -> None:
        if self.is_open:
            try:
                await self.base_send(message)
            except Exception as error:
                # One socket mustn't stop a fan-out. For a client that has begun to close, ASGI says to raise
                # an OSError, and Daphne raises autobahn's Disconnected.
                self.is_open = False
                if not isinstance(error, OSError) and type(error).__name__ != "Disconnected":
                    logger.exception("%s: a frame could not be sent", self)

    def __str__(self) -> str:
        return f"Socket in {self.room_name()}"


async def drop_all(sockets: Iterable[GuardedConsumer], code: Close) -> None:
    for socket in list(sockets):
        await socket.drop(code)
