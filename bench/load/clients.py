"""Managers and spectators who do what a page does: call, send heartbeats and answer receipts."""

import asyncio
import json
import random
import re
import secrets
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import count

from websockets.asyncio.client import ClientConnection, connect

from rugby.accounts.models import Manager
from rugby.matches.models import Terms
from tests.matches.helpers import make_match
from tests.support.programs import Program
from tests.support.servers import Server
from tests.support.visitors import session_key

HEARTBEAT_SECONDS = 5
PATIENCE = 30

_HEADING = re.compile(r'<i id="wire" hidden data-kind="(\w+)" data-\w+="(\w+)"(?: data-turn="(\d+)")?')
_CALL = re.compile(r'name="call" value="([^"]+)"')
_connections = count()


def _next_address() -> str:
    """Clients are spread over the loopback addresses, because the server limits what one address may do."""
    return f"127.0.0.{1 + next(_connections) % 250}"


async def open_socket(program: Program, path: str, session: str = "") -> ClientConnection:
    return await connect(
        f"ws://127.0.0.1:{program.port}{path}",
        origin=f"http://127.0.0.1:{program.port}",
        additional_headers={"Cookie": f"sessionid={session}"} if session else {},
        local_addr=(_next_address(), 0),
        compression=None,
        ping_interval=None,
        proxy=None,
        open_timeout=PATIENCE,
    )


class Page:
    """It notes when each turn arrives, and with what."""

    def __init__(self, socket: ClientConnection) -> None:
        self.socket = socket
        self.revision = self.turn = self.errors = 0
        self.frame = ""
        self.arrived_at = self.longest_silence = self._heard_at = 0.0
        self._pinged_at: float | None = None  # until the next frame
        self._waiter: asyncio.Future[None] | None = None
        self._refusal: RuntimeError | None = None  # until `reach` has raised it
        self._tasks = [asyncio.create_task(self._read())]

    @classmethod
    async def open(cls, server: Server, match_id: str, session: str = "") -> "Page":
        page = cls(await open_socket(server, f"/ws/matches/{match_id}/", session))
        await page.send("ping", revision=0)
        await page.reach(1)
        page._tasks.append(asyncio.create_task(page._beat()))
        return page

    @property
    def calls(self) -> list[str]:
        return _CALL.findall(self.frame)

    async def send(self, do: str, **fields: object) -> None:
        await self.socket.send(json.dumps({"do": do, **fields}))

    async def ping(self) -> None:
        self._pinged_at = self._pinged_at or time.perf_counter()
        await self.send("ping", revision=self.revision)

    async def call(self, calls: list[str]) -> None:
        await self.send("call", call=random.choice(calls), turn=self.turn, salt=secrets.token_hex(8))

    async def reach(self, turn: int = 0, revision: int = 0) -> None:
        while self.turn < turn or self.revision < revision:
            if refusal := self._refusal:
                self._refusal = None
                raise refusal
            self._waiter = asyncio.get_running_loop().create_future()
            await self._waiter

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        self.socket.transport.close()

    async def _read(self) -> None:
        try:
            async for frame in self.socket:
                await self._note(str(frame))
        finally:
            self.errors += 1
            if self._waiter and not self._waiter.done():
                self._waiter.set_exception(ConnectionError("The server closed a socket."))

    async def _note(self, frame: str) -> None:
        self._heard_at = time.perf_counter()
        if self._pinged_at:
            self.longest_silence = max(self.longest_silence, time.perf_counter() - self._pinged_at)
            self._pinged_at = None
        kind, value, turn = _HEADING.match(frame).groups()
        if kind == "receipt":
            await self.send("ack", mark=value)
        elif kind == "refused":
            self.errors += 1
            self._refusal = RuntimeError(f"The server refused a message: {frame}")
            self._wake()
        elif kind in ("turn", "state", "update"):
            self.revision = max(self.revision, int(value))
            # An update has no calls, and one may reach a new page before the state that it asked for.
            if kind != "update" and int(turn) > self.turn:
                self.turn, self.frame, self.arrived_at = int(turn), frame, time.perf_counter()
            self._wake()

    def _wake(self) -> None:
        if self._waiter and not self._waiter.done():
            self._waiter.set_result(None)

    async def _beat(self) -> None:
        """Like a real page, it pings only when it has heard nothing for a while."""
        while True:
            if (wait := self._heard_at + HEARTBEAT_SECONDS - time.perf_counter()) <= 0:
                await self.ping()
            await asyncio.sleep(wait if wait > 0 else HEARTBEAT_SECONDS)


@dataclass(frozen=True)
class Fixture:
    match_id: str
    sessions: tuple[str, str]


def fixtures(server: Server, how_many: int, terms: Terms | None = None) -> list[Fixture]:
    """New matches between new guests."""
    made = []
    with server.orm():
        for _ in range(how_many):
            home, away = Manager.objects.create_guest(), Manager.objects.create_guest()
            made.append(
                Fixture(
                    make_match(home, away, terms).pk, (session_key(home, server), session_key(away, server))
                )
            )
    return made


def kick_offs(server: Server) -> Iterator[Fixture]:
    """New matches, started through the public pages, since another checkout's tables may differ."""
    while True:
        source = _next_address()
        home, away = server.visitor(source=source), server.visitor(source=source)
        match_url = away.post(home.post("/play/friend/").location).location
        yield Fixture(match_url.split("/")[-2], (home.cookies["sessionid"], away.cookies["sessionid"]))


@dataclass(frozen=True)
class Game:
    """Two managers who make random legal calls."""

    pages: tuple[Page, Page]

    @classmethod
    async def open(cls, fixture: Fixture, home: Server, away: Server | None = None) -> "Game":
        first = await Page.open(home, fixture.match_id, fixture.sessions[0])
        return cls((first, await Page.open(away or home, fixture.match_id, fixture.sessions[1])))

    @property
    def over(self) -> bool:
        return not any(page.calls for page in self.pages)

    async def play_turn(self, pause: float = 0.0) -> tuple[float, float]:
        """When the last call was sent, `pause` after the first, and when both managers had the result."""
        *early, (last, calls) = [(page, calls) for page in self.pages if (calls := page.calls)]
        turn = last.turn
        async with asyncio.timeout(PATIENCE):
            for page, its_calls in early:
                revision = page.revision
                await page.call(its_calls)
                await page.reach(revision=revision + 1)
            await asyncio.sleep(pause)
            sent_at = time.perf_counter()
            await last.call(calls)
            for page in self.pages:
                await page.reach(turn + 1)
        return sent_at, max(page.arrived_at for page in self.pages)

    async def close(self) -> int:
        """Returns the number of refusals and lost sockets."""
        errors = sum(page.errors for page in self.pages)
        for page in self.pages:
            await page.close()
        return errors


class GameSequence:
    """One game after another, for as many turns as are wanted."""

    def __init__(self, to_play: Iterable[Fixture], home: Server, away: Server | None = None) -> None:
        self._to_play, self._servers = iter(to_play), (home, away)
        self._game: Game | None = None
        self.errors = 0

    async def current(self) -> Game:
        if self._game is None or self._game.over:
            await self.close()
            self._game = await Game.open(next(self._to_play), *self._servers)
        return self._game

    async def time_turn(self, pause: float = 0.0) -> float:
        sent_at, arrived_at = await (await self.current()).play_turn(pause)
        return arrived_at - sent_at

    async def close(self) -> None:
        if self._game:
            self.errors += await self._game.close()


async def time_echo(socket: ClientConnection, pause: float = 0.0) -> float:
    await asyncio.sleep(pause)
    sent_at = time.perf_counter()
    await socket.send('{"do": "call", "call": "run-space", "turn": 10, "salt": "0123456789abcdef"}')
    await socket.recv()
    return time.perf_counter() - sent_at
