"""Whether a server's memory levels off while matches start, are played and finish."""

import asyncio
import random
import statistics
import time

from bench.load.clients import GameSequence, kick_offs
from bench.load.results import Row
from bench.load.servers import Checkout, Testbed, resident_kb
from tests.support.servers import Server

MATCHES, TURN_SECONDS = 8, 0.8
SAMPLES = 30
MOST_MB_A_MINUTE = 0.1  # in the last third of the run


def memory(testbed: Testbed) -> list[Row]:
    rows, minutes = [], testbed.options.minutes
    for name, root in testbed.versions().items():
        with Checkout(root, testbed.server(worker=False)) as server:
            samples, turns, finished = asyncio.run(_measure(server, 60 * minutes))
        last_third = samples[-SAMPLES // 3 - 1 :]
        slope = statistics.linear_regression(range(len(last_third)), last_third).slope * SAMPLES / minutes
        course = ", ".join(f"{megabytes:.1f}" for megabytes in samples[:: SAMPLES // 6])
        measure = f"memory over {minutes:g} minutes, {turns:,} turns and {finished} finished matches, {name}"
        target = (f"≤ {MOST_MB_A_MINUTE} MB a minute", slope <= MOST_MB_A_MINUTE) if not rows else ()
        rows.append(Row(measure, f"{course} MB; {slope:+.2f} MB a minute in the last third", "", *target))
    return rows


async def _measure(server: Server, seconds: float) -> tuple[list[float], int, int]:
    start, turns, finished = time.perf_counter(), 0, 0

    async def play(sequence: GameSequence) -> None:
        nonlocal turns, finished
        while time.perf_counter() < start + seconds:
            game = await sequence.current()
            await game.play_turn(random.uniform(0, 2 * TURN_SECONDS))
            turns, finished = turns + 1, finished + game.over
        await sequence.close()

    samples = []
    async with asyncio.TaskGroup() as playing:
        for _ in range(MATCHES):
            playing.create_task(play(GameSequence(kick_offs(server), server)))
        for number in range(SAMPLES + 1):
            await asyncio.sleep(start + number * seconds / SAMPLES - time.perf_counter())
            samples.append(resident_kb(server) / 1024)
    return samples, turns, finished
