"""The CPU for a turn with four processes, against that with two.

Both groups play the same load at the same time, so that a noisy machine slows them alike.
"""

import asyncio
import random
import time
from contextlib import ExitStack
from pathlib import Path

from bench.load.clients import Game, kick_offs
from bench.load.results import Row, ms
from bench.load.servers import Checkout, Testbed, cpu_seconds
from tests.support.servers import Server
from tests.support.services import Redis

MATCHES, TURN_SECONDS = 64, 1.5
WARM_UP_SECONDS, SECONDS = 12, 20
MOST = 1.15


def processes(testbed: Testbed) -> list[Row]:
    if not testbed.redis:
        return []
    rows = []
    for name, root in testbed.versions().items():
        with ExitStack() as stack:
            two, four = asyncio.run(_measure([_start(testbed, root, size, stack) for size in (2, 4)]))
        figure, floor = f"{ms(four)}, {four / two:.2f} ×", f"two processes {ms(two)}"
        target = (f"≤ {MOST} ×", four <= MOST * two) if not rows else ()
        rows.append(Row(f"CPU for a turn with four processes, {name}", figure, floor, *target))
    return rows


def _start(testbed: Testbed, root: Path, size: int, stack: ExitStack) -> list[Server]:
    like = testbed.server(worker=False)
    # A Redis of their own, or the two groups would hear each other.
    like.variables["REDIS_URL"] = stack.enter_context(Redis(testbed.folder)).url
    servers = [Checkout(root, like) for _ in range(size)]
    for server in servers:
        stack.callback(server.launch().stop)
    return [server.start() for server in servers]


async def _measure(groups: list[list[Server]]) -> list[float]:
    games = [await _open_games(servers) for servers in groups]
    end = time.perf_counter() + WARM_UP_SECONDS + SECONDS

    async def play(game: Game) -> None:
        due = time.perf_counter() + random.uniform(0, TURN_SECONDS)
        while due < end and not game.over:
            await asyncio.sleep(due - time.perf_counter())
            await game.play_turn(random.uniform(0, TURN_SECONDS / 2))
            due += TURN_SECONDS

    def totals() -> list[tuple[float, int]]:
        return [
            (sum(map(cpu_seconds, servers)), sum(game.pages[0].turn for game in its_games))
            for servers, its_games in zip(groups, games, strict=True)
        ]

    playing = asyncio.gather(*(play(game) for its_games in games for game in its_games))
    await asyncio.sleep(WARM_UP_SECONDS)
    before = totals()
    await playing
    after = totals()
    if any([await game.close() for its_games in games for game in its_games]):
        raise RuntimeError("A call was refused, or a socket was lost.")
    return [(a[0] - b[0]) / (a[1] - b[1]) for a, b in zip(after, before, strict=True)]


async def _open_games(servers: list[Server]) -> list[Game]:
    """As behind a proxy with no sticky routing, a manager is equally likely to reach any process."""
    size = len(servers)
    return [
        await Game.open(fixture, servers[number % size], servers[number // size % size])
        for number, fixture in zip(range(MATCHES), kick_offs(servers[0]), strict=False)
    ]
