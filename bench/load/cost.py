"""The server's CPU for a turn, beside that of another checkout, such as the first release's."""

import asyncio
import sys
from pathlib import Path

from bench.load.clients import Fixture, Game, Series
from bench.load.rows import Row, ms
from bench.load.stage import Stage, cpu_seconds
from tests.support.servers import Server

MATCHES, ROUNDS = 8, 50
WARM_UP_ROUNDS = 5
MOST = 1.0  # times the other checkout's


class Checkout(Server):
    """`rugby serve` from any copy of the project, with only the flags that every version knows."""

    def __init__(self, root: Path, like: Server) -> None:
        super().__init__(like.folder, **like.variables, PYTHONPATH=str(root), PYTHONDONTWRITEBYTECODE="1")
        self.rugby = (sys.executable, root / "manage.py")

    def command(self) -> list[object]:
        return [*self.rugby, "serve", "--port", self.port]


def cost(stage: Stage, against: Path) -> list[Row]:
    """The two play a round of turns alternately, so that a noisy machine slows them alike."""
    with stage.server() as ours, Checkout(against, like=stage.server()) as theirs:
        figure, base = asyncio.run(_measure([ours, theirs]))
    return [
        Row(
            "the process's CPU for a turn, with a page's pings",
            f"{ms(figure)}, {figure / base:.2f} ×",
            f"{against.name} {ms(base)}",
            f"≤ {MOST} ×",
            figure <= MOST * base,
        )
    ]


async def _measure(servers: list[Server]) -> list[float]:
    tables = [[Series([_kick_off(s) for _ in range(2)], s) for _ in range(MATCHES)] for s in servers]
    spent = [0.0 for _ in servers]
    for number in range(WARM_UP_ROUNDS + ROUNDS):
        for index, (server, table) in enumerate(zip(servers, tables, strict=True)):
            games = [await series.current() for series in table]
            before = cpu_seconds(server)
            for game in games:
                await _play_as_pages_do(game)
            if number >= WARM_UP_ROUNDS:
                spent[index] += cpu_seconds(server) - before
    for series in (series for table in tables for series in table):
        await series.close()
        if series.errors:
            raise RuntimeError("A call was refused, or a socket was lost.")
    return [seconds / (MATCHES * ROUNDS) for seconds in spent]


async def _play_as_pages_do(game: Game) -> None:
    """A page follows each of its calls with a ping, and sends a heartbeat about once a turn."""
    callers = [page for page in game.pages if page.calls]
    await game.play_turn()
    for page in *callers, *game.pages:
        await page.send("ping", revision=page.revision)


def _kick_off(server: Server) -> Fixture:
    """Through the public addresses, because the other checkout's tables may differ from ours."""
    home, away = server.visitor(), server.visitor()
    match_url = away.post(home.post("/play/friend/").location).location
    return Fixture(match_url.split("/")[-2], (home.cookies["sessionid"], away.cookies["sessionid"]))
