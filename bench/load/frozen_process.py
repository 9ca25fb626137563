"""One of two processes is stopped while it holds a match's row."""

import asyncio
import time

from bench.load.clients import Game, GameSequence, Page, fixtures
from bench.load.neighbours import TURN_PAUSE, WORST_TURN
from bench.load.results import Row, ms
from bench.load.servers import Testbed, another_process
from rugby.matches.models import Tick
from tests.support.freezing import frozen_holding
from tests.support.servers import Server

FROZEN_SECONDS, GOES_ON_WITHIN = 20, 5


def frozen(testbed: Testbed) -> list[Row]:
    if not testbed.redis:
        return []
    with testbed.server() as server, another_process(server) as stopped, server.orm():
        before = Tick.objects.get().downtime
        turns, sockets, held_for = asyncio.run(_measure(server, stopped))
        lost = Tick.objects.get().downtime > before
    worst = max(turns + sockets)
    return [
        Row(
            f"worst turn, and new socket, beside a process frozen for {FROZEN_SECONDS} s",
            f"{ms(max(turns))} of {len(turns)}, and {ms(max(sockets))}",
            target=f"≤ {ms(WORST_TURN)}, no stall",
            met=worst <= WORST_TURN and not lost,
        ),
        Row(
            "the match that it holds goes on after",
            ms(held_for),
            "",
            f"≤ {GOES_ON_WITHIN} s",
            held_for <= GOES_ON_WITHIN,
        ),
    ]


async def _measure(server: Server, stopped: Server) -> tuple[list[float], list[float], float]:
    held, *others = await asyncio.to_thread(fixtures, server, 8)
    game, series = await Game.open(held, server), GameSequence(others, server)
    tab, loop = await Page.open(stopped, held.match_id, held.sessions[0]), asyncio.get_running_loop()
    await series.time_turn()

    def ask() -> None:
        asyncio.run_coroutine_threadsafe(tab.send("contact", contact="offload"), loop)

    freeze = frozen_holding(stopped, held.match_id, ask)
    await asyncio.to_thread(freeze.__enter__)
    try:
        frozen_at, going_on, turns, sockets = (
            time.perf_counter(),
            asyncio.create_task(game.play_turn()),
            [],
            [],
        )
        while (began := time.perf_counter()) < frozen_at + FROZEN_SECONDS:
            spectator = await Page.open(server, held.match_id)
            sockets.append(time.perf_counter() - began)
            await spectator.close()
            other, began = await series.current(), time.perf_counter()
            turns.append((await other.play_turn())[1] - began)
            await asyncio.sleep(TURN_PAUSE)
        _, arrived_at = await going_on
    finally:
        freeze.__exit__(None, None, None)
    for opened in tab, game, series:
        await opened.close()
    return turns, sockets, arrived_at - frozen_at
