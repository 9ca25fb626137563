"""The CPU for a turn with four processes, against that with two.

Both groups play the same load at the same time, so that a noisy machine slows them alike.
"""

import asyncio
import random
import time
from contextlib import ExitStack
from itertools import product
from pathlib import Path

from bench.load.clients import Game, kick_offs
from bench.load.results import Row, ms
from bench.load.servers import Checkout, Testbed, cpu_seconds
from tests.support.programs import ROOT
from tests.support.servers import Server
from tests.support.services import Redis

MATCHES, TURN_SECONDS = 64, 1.5
WARM_UP_SECONDS, SECONDS = 12, 20
MOST = 1.15
# The Caddyfile sends all of a match's sockets to one process. Another proxy may send each to any.
ROUTINGS = {"routed by match": True, "routed at random": False}


def processes(testbed: Testbed) -> list[Row]:
    if not testbed.redis:
        return []
    rows = []
    for (name, root), (routing, by_match) in product(testbed.versions().items(), ROUTINGS.items()):
        with ExitStack() as stack:
            groups = [_start(testbed, root, size, stack) for size in (2, 4)]
            two, four = asyncio.run(_measure(groups, by_match))
        figure, floor = f"{ms(four)}, {four / two:.2f} ×", f"two processes {ms(two)}"
        target = (f"≤ {MOST} ×", four <= MOST * two) if root == ROOT else ()
        rows.append(Row(f"CPU for a turn with four processes, {routing}, {name}", figure, floor, *target))
    return rows


def _start(testbed: Testbed, root: Path, size: int, stack: ExitStack) -> list[Server]:
    like = testbed.server(worker=False)
    # A Redis of their own, or the two groups would hear each other.
    like.variables["REDIS_URL"] = stack.enter_context(Redis(testbed.folder)).url
    servers = [Checkout(root, like) for _ in range(size)]
    for server in servers:
        stack.callback(server.launch().stop)
    return [server.start() for server in servers]


async def _measure(groups: list[list[Server]], by_match: bool) -> list[float]:
    games = [await _open_games(servers, by_match) for servers in groups]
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


async def _open_games(servers: list[Server], by_match: bool) -> list[Game]:
    size, games = len(servers), []
    for number, fixture in zip(range(MATCHES), kick_offs(servers[0]), strict=False):
        home, any_other = servers[number % size], servers[number // size % size]
        games.append(await Game.open(fixture, home, home if by_match else any_other))
    return games
