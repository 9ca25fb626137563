"""How soon a turn comes back: on an idle server, and flat out."""

import asyncio
import time

from bench.load.clients import Fixture, Game, GameSequence, fixtures, open_socket, time_echo
from bench.load.results import Row, ratio_row
from bench.load.servers import EchoServer, Testbed, another_process
from tests.support.servers import Server

IDLE_TURNS = 400
# Between a turn's two calls, so that the last finds the server idle.
IDLE_SECONDS = 0.005
FLAT_OUT_MATCHES, FLAT_OUT_TURNS = 40, 30


def idle(testbed: Testbed) -> list[Row]:
    async def measure(series: GameSequence, floor: EchoServer) -> tuple[list[float], list[float]]:
        echo, turns, echoes = await open_socket(floor, "/echo"), [], []
        for _ in range(IDLE_TURNS):
            turns.append(await series.time_turn(IDLE_SECONDS))
            # Back to back, which is the echo at its quickest.
            echoes += [await time_echo(echo) for _ in range(10)]
        await series.close()
        return turns, echoes

    with testbed.server() as server, testbed.echo_server() as floor:
        turns, echoes = asyncio.run(measure(GameSequence(fixtures(server, IDLE_TURNS // 20), server), floor))
    return [ratio_row("last call to both results, idle, median", turns, echoes, "echo", 30)]


def flat_out(testbed: Testbed) -> list[Row]:
    async def play(game: Game) -> int:
        played = 0
        while played < FLAT_OUT_TURNS and not game.over:
            await game.play_turn()
            played += 1
        await game.close()
        return played

    async def measure(to_play: list[Fixture], servers: list[Server]) -> float:
        # As behind a proxy with no sticky routing, half the matches have a manager at each process.
        games = [
            await Game.open(fixture, servers[number % len(servers)], servers[number // 2 % len(servers)])
            for number, fixture in enumerate(to_play)
        ]
        start = time.perf_counter()
        return sum(await asyncio.gather(*map(play, games))) / (time.perf_counter() - start)

    with testbed.server() as server:
        alone = asyncio.run(measure(fixtures(server, FLAT_OUT_MATCHES), [server]))
        rows = [Row("turns a second, flat out, one process", f"{alone:.0f}")]
        if testbed.redis:
            with another_process(server) as second:
                both = asyncio.run(measure(fixtures(server, FLAT_OUT_MATCHES), [server, second]))
            rows.append(Row("the same with two processes", f"{both:.0f}, {both / alone:.2f} ×"))
    return rows
