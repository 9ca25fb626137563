"""The server's CPU for a turn. With `--against`, two checkouts play a round of turns alternately."""

import asyncio
from contextlib import ExitStack

from bench.load.clients import GameSequence, kick_offs
from bench.load.results import Row, ms
from bench.load.servers import Checkout, Testbed, children_seconds, cpu_seconds
from tests.support.servers import Server

MATCHES, ROUNDS, WARM_UP_ROUNDS = 8, 80, 10
LAST_PONGS_SECONDS = 0.005
MOST = 1.35  # times that of version 1.1.0


class Meter:
    """Matches at one server, and the CPU that their turns have taken."""

    def __init__(self, server: Server, testbed: Testbed) -> None:
        self.server, self.postgres = server, testbed.postgres
        self.matches = [GameSequence(kick_offs(server), server) for _ in range(MATCHES)]
        self.seconds = self.in_postgresql = 0.0

    async def play_round(self) -> None:
        def backends() -> dict[int, float]:
            return children_seconds(self.postgres) if self.postgres else {}

        games = [await sequence.current() for sequence in self.matches]
        before, each_before = cpu_seconds(self.server), backends()
        for game in games:
            await game.play_turn()
            # At a person's pace, a page pings about once in every other turn.
            await game.pages[game.pages[0].turn % 2].ping()
        await asyncio.sleep(LAST_PONGS_SECONDS)
        self.seconds += cpu_seconds(self.server) - before
        self.in_postgresql += sum(now - each_before.get(pid, 0) for pid, now in backends().items())


def cpu(testbed: Testbed) -> list[Row]:
    with ExitStack() as stack:
        servers = [Checkout(root, testbed.server(worker=False)) for root in testbed.versions().values()]
        meters = [Meter(stack.enter_context(server), testbed) for server in servers]
        asyncio.run(_measure(meters))

    def row(measure: str, seconds: list[float], most: float | None = None) -> Row:
        ours, *others = (total / MATCHES / ROUNDS for total in seconds)
        if not others:
            return Row(measure, ms(ours))
        target, met = (f"≤ {most} ×", ours <= most * others[0]) if most else ("", None)
        floor = f"{testbed.options.against.name} {ms(others[0])}"
        return Row(measure, f"{ms(ours)}, {ours / others[0]:.2f} ×", floor, target, met)

    rows = [row("the server's CPU for a turn", [meter.seconds for meter in meters], MOST)]
    if testbed.postgres:
        rows.append(row("PostgreSQL's CPU for a turn", [meter.in_postgresql for meter in meters]))
    return rows


async def _measure(meters: list[Meter]) -> None:
    for rounds in WARM_UP_ROUNDS, ROUNDS:
        for meter in meters:
            meter.seconds = meter.in_postgresql = 0.0
        for _ in range(rounds):
            for meter in meters:
                await meter.play_round()
    for sequence in (sequence for meter in meters for sequence in meter.matches):
        await sequence.close()
        if sequence.errors:
            raise RuntimeError("A call was refused, or a socket was lost.")
