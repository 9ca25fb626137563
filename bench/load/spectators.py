"""One match and a thousand spectators: how soon the last has the turn, and what each costs in memory."""

import asyncio
import statistics
import time

from bench.load.clients import PATIENCE, Fixture, Game, Page, fixtures, open_socket
from bench.load.results import Row, ms, ratio_row
from bench.load.servers import EchoServer, Testbed, resident_kb
from tests.support.servers import Server

SPECTATORS = 1000
TURNS = 25
SETTLE_SECONDS = 0.5


def crowd(testbed: Testbed) -> list[Row]:
    with testbed.server() as server, testbed.echo_server() as floor:
        return asyncio.run(_measure(fixtures(server, 1)[0], server, floor))


async def _measure(fixture: Fixture, server: Server, floor: EchoServer) -> list[Row]:
    game, speaker = await Game.open(fixture, server), await open_socket(floor, "/speak")
    await game.play_turn()
    before = resident_kb(server), resident_kb(floor)
    fans = [await Page.open(server, fixture.match_id) for _ in range(SPECTATORS)]
    listeners = [Page(await open_socket(floor, "/listen")) for _ in range(SPECTATORS)]
    await asyncio.sleep(2)
    each = (resident_kb(server) - before[0]) / SPECTATORS
    each_bare = (resident_kb(floor) - before[1]) / SPECTATORS

    managers, firsts, lasts, bare, sizes = [], [], [], [], []
    for _ in range(TURNS):
        sent_at, arrived_at = await game.play_turn(pause=SETTLE_SECONDS)
        arrivals = await _arrivals(fans, game.pages[0].turn)
        managers.append(arrived_at - sent_at)
        firsts.append(min(arrivals) - sent_at)
        lasts.append(max(arrivals) - sent_at)
        sizes.append(len(fans[0].frame.encode()))

        await asyncio.sleep(SETTLE_SECONDS)
        sent_at = time.perf_counter()
        await speaker.send(fans[0].frame)
        bare.append(max(await _arrivals(listeners, fans[0].turn)) - sent_at)
    for page in *fans, *listeners, *game.pages:
        await page.close()

    ahead = sum(manager <= first for manager, first in zip(managers, firsts, strict=True))
    size = f"{statistics.median(sizes) / 1000:.1f} kB"
    return [
        ratio_row(f"last of {SPECTATORS:,} spectators has the turn ({size})", lasts, bare, "fan-out", 2),
        Row(
            "both managers have it",
            f"{ms(statistics.median(managers))}, first in {ahead} of {TURNS} turns",
            f"first spectator {ms(statistics.median(firsts))}",
            "first",
            ahead == TURNS,
        ),
        Row("memory for an idle spectator", f"{each:.0f} kB", f"{each_bare:.0f} kB", "≤ 60 kB", each <= 60),
    ]


async def _arrivals(pages: list[Page], turn: int) -> list[float]:
    async with asyncio.timeout(PATIENCE):
        for page in pages:
            await page.reach(turn)
    return [page.arrived_at for page in pages]
