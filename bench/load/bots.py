"""500 requests to the API that wait for a turn: what they hold, and whether a live match notices."""

import asyncio
import json
import statistics
import time
from contextlib import suppress
from pathlib import Path

from django.db import connection

from bench.load.clients import PATIENCE, GameSequence, fixtures
from bench.load.results import Row, ms, p99
from bench.load.servers import Testbed, cpu_seconds, resident_kb
from rugby.accounts.models import Manager
from rugby.api.models import Token
from rugby.matches.models import Terms
from tests.matches.helpers import make_match
from tests.support.servers import Server

WAITERS = 500
ROUNDS, TURNS = 4, 50  # with and without the waiters in turn, so that a drift in the machine's speed cancels
IDLE_SECONDS = 0.02
SETTLE_SECONDS = 2


class Bot:
    """It has a match of its own against another bot, and waits for a change that doesn't come."""

    def __init__(self, server: Server, token: str, match_id: str, source: str) -> None:
        self._server, self._token, self.match_id, self._source = server, token, match_id, source

    async def ask(self, path: str, method: str = "GET") -> dict[str, object]:
        reader, writer = await asyncio.open_connection(
            "127.0.0.1", self._server.port, local_addr=(self._source, 0)
        )
        try:
            head = f"{method} /api/v1/{path} HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: close\r\n"
            writer.write(f"{head}Authorization: Bearer {self._token}\r\n\r\n".encode())
            status, _, body = (await reader.read()).partition(b"\r\n\r\n")
        finally:
            writer.close()
        assert status.startswith(b"HTTP/1.1 200"), body
        return json.loads(body)

    async def wait(self, match_id: str) -> float:
        """Until the match is over, asking again whenever a wait runs out. Returns when that was."""
        while not (await self.ask(f"matches/{match_id}?after=1000000"))["over"]:
            pass
        return time.perf_counter()


def bots(testbed: Testbed) -> list[Row]:
    with testbed.server() as server:
        series = GameSequence(fixtures(server, ROUNDS * TURNS // 10), server)
        return asyncio.run(_measure(server, series, _seat_bots(server)))


def _seat_bots(server: Server) -> list[Bot]:
    seated = []
    with server.orm():
        for number in range(WAITERS // 2):
            pair = [Manager.objects.create_user(f"bot{number}{side}", is_bot=True) for side in "ha"]
            match = make_match(*pair, Terms(pace=None))
            source = f"127.0.1.{1 + number // 25}"
            seated += [Bot(server, Token.objects.issue(bot)[1], match.pk, source) for bot in pair]
    return seated


async def _measure(server: Server, series: GameSequence, bots: list[Bot]) -> list[Row]:
    await asyncio.gather(*(bot.ask("me") for bot in bots[:4]))  # so that the API's threads have started
    alone: list[float] = []
    beside: list[float] = []
    held, memory, idle = [], [], []
    for _ in range(ROUNDS):
        alone += [await series.time_turn(IDLE_SECONDS) for _ in range(TURNS)]
        before, resident = await asyncio.to_thread(_threads_and_connections, server), resident_kb(server)
        waiting = await _start_waiting(server, [(bot, bot.match_id) for bot in bots])
        held.append((before, await asyncio.to_thread(_threads_and_connections, server)))
        memory.append((resident_kb(server) - resident) / WAITERS)
        idle.append(await _share_of_a_core(server))
        beside += [await series.time_turn(IDLE_SECONDS) for _ in range(TURNS)]
        assert not any(task.done() for task in waiting), "A waiter was answered or refused"
        for task in waiting:
            task.cancel()
        await asyncio.sleep(SETTLE_SECONDS)
    await series.close()

    watching = await _start_waiting(server, [(bot, bots[0].match_id) for bot in bots])
    sent_at = time.perf_counter()
    await bots[0].ask(f"matches/{bots[0].match_id}/concede", "POST")
    async with asyncio.timeout(PATIENCE):
        last = max(await asyncio.gather(*watching)) - sent_at

    (threads_before, connections_before), (threads, connections) = max(held, key=lambda pair: pair[1])
    ratio = statistics.median(beside) / statistics.median(alone)
    return [
        Row(
            f"threads with {WAITERS} waiting",
            f"{threads}",
            f"{threads_before}",
            "≤ 2 more",
            threads <= threads_before + 2,
        ),
        Row(
            "database connections",
            f"{connections}",
            f"{connections_before}",
            "≤ 2 more",
            connections <= connections_before + 2,
        ),
        Row(
            "a live match's turn beside them",
            f"{ms(statistics.median(beside))}, {ratio:.2f} ×, p99 {ms(p99(beside))}",
            f"alone {ms(statistics.median(alone))}, p99 {ms(p99(alone))}",
            "≤ 1.2 ×",
            ratio <= 1.2,
        ),
        Row("the process's CPU while they wait", f"{statistics.median(idle):.1%} of a core"),
        Row("memory for a waiting request", f"{memory[0]:.0f} kB"),
        Row(f"last of {WAITERS} waiting for one match has its change", ms(last)),
    ]


async def _start_waiting(server: Server, waits: list[tuple[Bot, str]]) -> list[asyncio.Task[float]]:
    tasks = [asyncio.create_task(bot.wait(match_id)) for bot, match_id in waits]
    # Until the server has taken them all in.
    while await _share_of_a_core(server) > 0.1:
        pass
    return tasks


async def _share_of_a_core(server: Server) -> float:
    before = cpu_seconds(server)
    await asyncio.sleep(SETTLE_SECONDS)
    return (cpu_seconds(server) - before) / SETTLE_SECONDS


def _threads_and_connections(server: Server) -> tuple[int, int]:
    """The process's threads, and its connections to the database."""
    process = Path(f"/proc/{server.process.pid}")
    threads = len(list((process / "task").iterdir()))
    with server.orm():
        if connection.vendor == "postgresql":
            with connection.cursor() as cursor:
                # Less this one. The worker's is counted too.
                cursor.execute("SELECT count(*) - 1 FROM pg_stat_activity WHERE datname = current_database()")
                return threads, cursor.fetchone()[0]
    files = []
    for link in (process / "fd").iterdir():
        with suppress(OSError):
            files.append(link.readlink())
    return threads, files.count(server.sqlite_file)
