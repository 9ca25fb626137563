"""The server's CPU for a turn, beside that of another checkout, such as the first release's."""

import asyncio
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from bench.load.clients import Fixture, Game, GameSequence, Page
from bench.load.results import Row, ms
from bench.load.servers import Testbed, children_seconds, cpu_seconds
from tests.support.servers import Server

MATCHES, ROUNDS = 8, 80
WARM_UP_ROUNDS = 10
LAST_PONGS_SECONDS = 0.005
MOST = 0.6  # times version 1.0.0's


class Checkout(Server):
    """`rugby serve` from any copy of the project, with only the flags that every version knows."""

    def __init__(self, root: Path, like: Server) -> None:
        super().__init__(like.folder, **like.variables, PYTHONPATH=str(root), PYTHONDONTWRITEBYTECODE="1")
        self.rugby = (sys.executable, root / "manage.py")

    def command(self) -> list[object]:
        return [*self.rugby, "serve", "--port", self.port]


@dataclass
class Table:
    """Matches at one server, and the CPU that they have taken."""

    server: Server
    pings: Callable[[Game, list[Page]], list[Page]]
    seconds: float = 0.0
    in_postgresql: float = 0.0

    def __post_init__(self) -> None:
        self.matches = [
            GameSequence([_kick_off(self.server) for _ in range(3)], self.server) for _ in range(MATCHES)
        ]

    async def play_round(self, testbed: Testbed) -> None:
        def backends() -> dict[int, float]:
            return children_seconds(testbed.postgres) if testbed.postgres else {}

        games = [await series.current() for series in self.matches]
        before, each_before = cpu_seconds(self.server), backends()
        for game in games:
            callers = [page for page in game.pages if page.calls]
            await game.play_turn()
            for page in self.pings(game, callers):
                await page.send("ping", revision=page.revision)
        await asyncio.sleep(LAST_PONGS_SECONDS)
        self.seconds += cpu_seconds(self.server) - before
        self.in_postgresql += sum(now - each_before.get(pid, 0) for pid, now in backends().items())


def first_releases_pings(game: Game, callers: list[Page]) -> list[Page]:
    """One after each call, and a heartbeat from each page every 5 s, which is about once a turn."""
    return [*callers, *game.pages]


def todays_pings(game: Game, callers: list[Page]) -> list[Page]:
    """A page pings only after 5 s with no news. This allows each one such wait in every other turn."""
    return [game.pages[game.pages[0].turn % 2]]


def cost(testbed: Testbed, against: Path) -> list[Row]:
    """They play a round of turns alternately, so that a noisy machine slows them alike."""
    with testbed.server() as ours, Checkout(against, like=testbed.server()) as theirs:
        # Neither server plays twice running, or it would find the processor's caches warm.
        tables = [
            Table(ours, todays_pings),
            Table(theirs, first_releases_pings),
            Table(ours, first_releases_pings),
            Table(theirs, first_releases_pings),
        ]
        asyncio.run(_measure(testbed, tables))
    own, base, alike, again = tables
    theirs_spent = (base.seconds + again.seconds) / 2

    def row(measure: str, seconds: float, floor: float, most: float | None = None) -> Row:
        figure, its = ms(seconds / MATCHES / ROUNDS), ms(floor / MATCHES / ROUNDS)
        target, met = (f"≤ {most} ×", seconds <= most * floor) if most else ("", None)
        return Row(measure, f"{figure}, {seconds / floor:.2f} ×", f"{against.name} {its}", target, met)

    rows = [
        row("the server's CPU for a turn, each with its own pages' pings", own.seconds, theirs_spent, MOST),
        row("the same, both with the first release's pings", alike.seconds, theirs_spent, MOST),
    ]
    if testbed.postgres:
        rows.append(row("PostgreSQL's CPU for a turn", alike.in_postgresql, base.in_postgresql))
    return rows


async def _measure(testbed: Testbed, tables: Sequence[Table]) -> None:
    for rounds in WARM_UP_ROUNDS, ROUNDS:
        for table in tables:
            table.seconds = table.in_postgresql = 0.0
        for _ in range(rounds):
            for table in tables:
                await table.play_round(testbed)
    for series in (series for table in tables for series in table.matches):
        await series.close()
        if series.errors:
            raise RuntimeError("A call was refused, or a socket was lost.")


def _kick_off(server: Server) -> Fixture:
    """Through the public addresses, because the other checkout's tables may differ from ours."""
    home, away = server.visitor(), server.visitor()
    match_url = away.post(home.post("/play/friend/").location).location
    return Fixture(match_url.split("/")[-2], (home.cookies["sessionid"], away.cookies["sessionid"]))
