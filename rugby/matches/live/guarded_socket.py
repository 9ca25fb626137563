"""The base of every socket: it holds a visitor to the limits, so that no visitor can slow the rest."""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable, Iterable
from typing import Any

from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer

from rugby.guards.address import client_address
from rugby.guards.rate_limits import TokenBucket
from rugby.matches import limits
from rugby.matches.live import attendance, bus, protocol
from rugby.matches.live.protocol import Close
from rugby.matches.live.sign_ins import SignIn
from rugby.matches.live.threads import OUTAGES as OUTAGES
from rugby.matches.models import Attendance
from rugby.matches.refusal import RefusedError, Why

# An ASGI extension of `rugby serve`'s: a function that sends text, without the five coroutines of `send`.
SEND_AT_ONCE = "rugby.send_at_once"
_REASSURE_AFTER_SECONDS = 1.5

logger = logging.getLogger(__name__)

# This process's sockets, and the ids of those that have closed since the database was last told.
open_sockets: set["GuardedConsumer"] = set()
gone: set[str] = set()


class GuardedConsumer(AsyncWebsocketConsumer):
    """Subclasses give `room_name`, may override the hooks below it, and send with `push`."""

    side: int | None = None
    sign_in: SignIn | None = None  # if it is set, the socket lasts only as long as that does
    _send_at_once: Callable[[str], None] | None = None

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
        """Daphne buffers without limit for a client that doesn't read, so each must show that it does."""
        if self._sent - self._read > limits.UNREAD_BYTES:
            await self.drop(Close.NOT_READING)
        await self._write({"type": "websocket.send", "text": frame})
        self._sent += len(frame)
        if self._sent - self._last_receipt_at >= limits.RECEIPT_EVERY_BYTES:
            await self._ask_for_receipt()

    async def reassure(self) -> None:
        """A page whose ping goes unanswered for 4 s reconnects, which is the last thing a busy server needs.

        Any frame will do, so one whose ping is stuck behind its call is asked for a receipt.
        """
        if self._inbox and time.monotonic() - self._queued_at > _REASSURE_AFTER_SECONDS:
            self._queued_at = time.monotonic()
            await self._ask_for_receipt()

    async def drop(self, code: Close) -> None:
        await self._write({"type": "websocket.close", "code": int(code)})
        self.is_open = False
        self._inbox.clear()

    async def connect(self) -> None:
        bus.attach()
        # Accepted first, because a browser is told a close code only then.
        await self.accept()
        self.is_open = True
        try:
            if not await self.admit():
                await self.drop(Close.NOT_FOUND)
            elif not await self._attend():
                await self.drop(Close.TOO_MANY)
            else:
                await self.opened()
        except OUTAGES:
            await self.drop(Close.UNAVAILABLE)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        # Counted as they come and read by another task: a flood must not queue up behind slow work.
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
        """Channels' own loop subscribes each socket, and sends each message by the database's thread."""
        self.scope, self.base_send = scope, send
        self._send_at_once = scope.get("extensions", {}).get(SEND_AT_ONCE, {}).get("send")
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
                gone.add(self.attendance.pk)
                await self.closed()

    async def _attend(self) -> bool:
        self.attendance = Attendance(
            id=secrets.token_hex(12),
            process=bus.PROCESS,
            room=self.room_name(),
            side=self.side,
            address=client_address(self.scope),
        )
        try:
            if await database_sync_to_async(attendance.arrive)(self.attendance):
                open_sockets.add(self)
        finally:
            if self not in open_sockets:
                gone.add(self.attendance.pk)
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
                if self._send_at_once and "text" in message:
                    self._send_at_once(message["text"])
                else:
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
