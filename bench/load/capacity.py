"""Many matches at a person's pace: up to the server's limit, past it, and shared between two processes."""

import asyncio
import random
import statistics
import time
from contextlib import ExitStack
from dataclasses import dataclass, field
from unittest import mock

from bench.load.clients import Game, fixtures, open_socket, time_echo
from bench.load.results import Row, ms, p99
from bench.load.servers import EchoServer, Testbed, another_process, cpu_seconds, resident_kb
from rugby.hosting.environment import MATCH_LIMIT
from rugby.matches.models import Pace, Seat, Terms, Tick
from rugby.matches.play import capacity
from tests.support.servers import Server

TURN_SECONDS, WARM_UP_SECONDS, SECONDS = 5, 5, 20
WORST_P99 = 0.25
# A page that has heard nothing for this long after a ping reconnects.
PAGES_PATIENCE = 4
# Throughput has held if it is within this much of the best so far.
NOISE = 0.9


@dataclass
class LoadResult:
    """What came of playing at one load."""

    matches: int
    turns: list[float] = field(default_factory=list)
    echoes: list[float] = field(default_factory=list)
    errors: int = 0
    cpu: float = 0.0
    memory_kb: int = 0
    longest_silence: float = 0.0
    newcomer_refused: bool = False

    @property
    def a_second(self) -> float:
        return len(self.turns) / SECONDS

    def row(self, servers: str, *, quick: bool) -> Row:
        figure = (
            f"p99 {ms(p99(self.turns))}, median {ms(statistics.median(self.turns))}, {self.errors} errors; "
            f"{self.a_second:.0f} turns a second at {ms(self.cpu / len(self.turns))} of CPU; "
            f"{self.memory_kb / 1024:.0f} MB"
        )
        return Row(
            f"{self.matches:,} matches, a turn every {TURN_SECONDS} s, {servers}",
            figure,
            f"echo p99 {ms(p99(self.echoes))}",
            f"p99 ≤ {ms(WORST_P99)}, " * quick + "no errors",
            not self.errors and (not quick or p99(self.turns) <= WORST_P99),
        )


def busy(testbed: Testbed) -> list[Row]:
    """The load rises to three times the limit. The matches past it stand for competitions' fixtures."""
    loads = testbed.options.matches or [100, *(MATCH_LIMIT * n for n in (1, 2, 3))]
    with testbed.server() as server, testbed.echo_server() as floor, server.orm():
        results = asyncio.run(_climb([server], floor, loads))
        downtime, misses = Tick.objects.get().downtime, Seat.objects.filter(misses__gt=0).count()
    rates, over = [result.a_second for result in results], [s for s in results if s.matches >= MATCH_LIMIT]
    silence = max(result.longest_silence for result in results)
    refused = sum(result.newcomer_refused for result in over)
    return [
        *(result.row("one process", quick=result.matches <= MATCH_LIMIT) for result in results),
        Row(
            "turns a second as that load rises",
            ", ".join(f"{rate:.0f}" for rate in rates),
            target="never fewer",
            met=all(rate >= NOISE * max(rates[: at + 1]) for at, rate in enumerate(rates)),
        ),
        Row(
            "downtime given back meanwhile, and calls missed",
            f"{downtime.total_seconds():.0f} s, {misses}",
            target="none",
            met=not (downtime or misses),
        ),
        Row(
            "longest that a ping went unanswered",
            ms(silence),
            "",
            f"< {PAGES_PATIENCE} s",
            silence < PAGES_PATIENCE,
        ),
        Row(
            "a newcomer is told that it is full",
            f"at {refused} of {len(over)} loads",
            "",
            "from the limit on",
            refused == len(over),
        ),
    ]


def shared(testbed: Testbed) -> list[Row]:
    if not testbed.redis:
        return []
    with ExitStack() as stack:
        first = stack.enter_context(testbed.server())
        servers, floor = (
            [first, stack.enter_context(another_process(first))],
            stack.enter_context(testbed.echo_server()),
        )
        with first.orm():
            results = asyncio.run(_climb(servers, floor, [MATCH_LIMIT, 2 * MATCH_LIMIT]))
    return [result.row("two processes", quick=result.matches <= MATCH_LIMIT) for result in results]


async def _climb(servers: list[Server], floor: EchoServer, loads: list[int]) -> list[LoadResult]:
    games: list[Game] = []
    results = []
    for matches in loads:
        with mock.patch.object(capacity, "check_for_room"):
            # The longest countdown, so that none runs out while more matches are set up.
            more = await asyncio.to_thread(fixtures, servers[0], matches - len(games), Terms(Pace.RELAXED))
        for number, fixture in enumerate(more):
            # As behind a proxy with no sticky routing, half the matches have a manager at each process.
            home, away = servers[number % len(servers)], servers[number // 2 % len(servers)]
            games.append(await Game.open(fixture, home, away))
        results.append(await _play(games, servers, floor))
    for game in games:
        await game.close()
    return results


async def _play(games: list[Game], servers: list[Server], floor: EchoServer) -> LoadResult:
    result, start = LoadResult(len(games)), time.perf_counter() + WARM_UP_SECONDS
    end, pages = start + SECONDS, [page for game in games for page in game.pages]

    async def play(game: Game) -> None:
        due = start - random.uniform(0, TURN_SECONDS)
        while max(due, time.perf_counter()) < end and not game.over:
            await asyncio.sleep(due - time.perf_counter())
            sent_at, arrived_at = await game.play_turn(random.uniform(0, TURN_SECONDS / 2))
            if start <= arrived_at < end:
                result.turns.append(arrived_at - sent_at)
            due += TURN_SECONDS

    async def watch() -> None:
        echo = await open_socket(floor, "/echo")
        await asyncio.sleep(start - time.perf_counter())
        result.cpu = -sum(map(cpu_seconds, servers))
        newcomer = asyncio.create_task(asyncio.to_thread(_is_refused, servers[0], len(games)))
        while time.perf_counter() < end:
            result.echoes.append(await time_echo(echo, pause=0.1))
        result.cpu += sum(map(cpu_seconds, servers))
        result.newcomer_refused = await newcomer

    for page in pages:
        page.errors, page.longest_silence = 0, 0.0
    logged = sum(server.log.count(" ERROR ") for server in servers)
    watching = asyncio.create_task(watch())
    failures = await asyncio.gather(*map(play, games), return_exceptions=True)
    await watching
    result.errors = sum(map(bool, failures)) + sum(page.errors for page in pages)
    result.errors += sum(server.log.count(" ERROR ") for server in servers) - logged
    result.longest_silence = max(page.longest_silence for page in pages)
    result.memory_kb = sum(map(resident_kb, servers))
    return result


def _is_refused(server: Server, matches: int) -> bool:
    if matches < MATCH_LIMIT:
        return False
    time.sleep(SECONDS / 2)
    visitor = server.visitor()
    return "The server is full" in visitor.get(visitor.post("/play/computer/").location).text
