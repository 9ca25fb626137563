"""How soon a turn comes back: on an idle server, on a busy one, and flat out."""

import asyncio
import random
import statistics
import time

from bench.load.clients import Fixture, Game, Series, dial, fixtures, time_echo
from bench.load.rows import Row, ms, p99, ratio_row
from bench.load.stage import Floor, Stage, beside, cpu_seconds
from tests.support.servers import Server

IDLE_TURNS = 400
# Between a turn's two calls, so that the last finds the server idle.
IDLE_SECONDS = 0.005
LIVE_MATCHES, TURN_SECONDS, ROUNDS = 300, 5, 8
FLAT_OUT_MATCHES, FLAT_OUT_TURNS = 40, 30


def idle(stage: Stage) -> list[Row]:
    async def measure(series: Series, floor: Floor) -> tuple[list[float], list[float]]:
        echo, turns, echoes = await dial(floor, "/echo"), [], []
        for _ in range(IDLE_TURNS):
            turns.append(await series.time_turn(IDLE_SECONDS))
            # Back to back, which is the echo at its quickest.
            echoes += [await time_echo(echo) for _ in range(10)]
        await series.close()
        return turns, echoes

    with stage.server() as server, stage.floor() as floor:
        turns, echoes = asyncio.run(measure(Series(fixtures(server, IDLE_TURNS // 20), server), floor))
    return [ratio_row("last call to both results, idle, median", turns, echoes, "echo", 30)]


def busy(stage: Stage) -> list[Row]:
    turns: list[float] = []
    echoes: list[float] = []

    async def play(game: Game, start: float) -> None:
        for number in range(ROUNDS):
            await asyncio.sleep(start + number * TURN_SECONDS - time.monotonic())
            sent_at, arrived_at = await game.play_turn(pause=random.uniform(0, TURN_SECONDS / 2))
            turns.append(arrived_at - sent_at)

    async def echo(floor: Floor) -> None:
        socket = await dial(floor, "/echo")
        while True:
            echoes.append(await time_echo(socket, pause=0.1))

    async def measure(to_play: list[Fixture], server: Server, floor: Floor) -> tuple[int, float]:
        games = [await Game.open(fixture, server) for fixture in to_play]
        echoing, now = asyncio.create_task(echo(floor)), time.monotonic()
        playing = (play(game, now + random.uniform(0, TURN_SECONDS)) for game in games)
        before = cpu_seconds(server)
        failures = await asyncio.gather(*playing, return_exceptions=True)
        cpu = cpu_seconds(server) - before
        echoing.cancel()
        return sum(map(bool, failures)) + sum([await game.close() for game in games]), cpu

    with stage.server() as server, stage.floor() as floor:
        errors, cpu = asyncio.run(measure(fixtures(server, LIVE_MATCHES), server, floor))
        errors += server.log.count(" ERROR ")
    return [
        Row(
            f"{LIVE_MATCHES} matches, a turn every {TURN_SECONDS} s, p99",
            f"{ms(p99(turns))} (median {ms(statistics.median(turns))}), {errors} errors",
            f"echo {ms(p99(echoes))}",
            "≤ 250 ms, no errors",
            p99(turns) <= 0.25 and not errors,
        ),
        Row("the process's CPU for each of those turns", ms(cpu / len(turns))),
    ]


def flat_out(stage: Stage) -> list[Row]:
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

    with stage.server() as server:
        alone = asyncio.run(measure(fixtures(server, FLAT_OUT_MATCHES), [server]))
        rows = [Row("turns a second, flat out, one process", f"{alone:.0f}")]
        if stage.redis:
            with beside(server) as second:
                both = asyncio.run(measure(fixtures(server, FLAT_OUT_MATCHES), [server, second]))
            rows.append(Row("the same with two processes", f"{both:.0f}, {both / alone:.2f} ×"))
    return rows
