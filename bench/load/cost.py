"""The server's CPU for a turn, beside that of another checkout, such as the first release's."""

import asyncio
import sys
from pathlib import Path

from bench.load.clients import Fixture, Game, Series
from bench.load.rows import Row, ms
from bench.load.stage import Stage, children_seconds, cpu_seconds
from tests.support.servers import Server

MATCHES, ROUNDS = 8, 100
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


def cost(stage: Stage, against: Path) -> list[Row]:
    """The two play a round of turns alternately, so that a noisy machine slows them alike."""
    with stage.server() as ours, Checkout(against, like=stage.server()) as theirs:
        (figure, base), (database, its_base) = asyncio.run(_measure(stage, [ours, theirs]))
    rows = [
        Row(
            "the server's CPU for a turn, with a page's pings",
            f"{ms(figure)}, {figure / base:.2f} ×",
            f"{against.name} {ms(base)}",
            f"≤ {MOST} ×",
            figure <= MOST * base,
        )
    ]
    if stage.postgres:
        rows.append(Row("PostgreSQL's own", f"{ms(database)}, {database / its_base:.2f} ×", ms(its_base)))
    return rows


async def _measure(stage: Stage, servers: list[Server]) -> tuple[list[float], list[float]]:
    """The seconds of CPU for a turn at each server: its own, and PostgreSQL's."""

    def backends() -> dict[int, float]:
        return children_seconds(stage.postgres) if stage.postgres else {}

    tables = [[Series([_kick_off(s) for _ in range(3)], s) for _ in range(MATCHES)] for s in servers]
    spent, in_database = [0.0 for _ in servers], [0.0 for _ in servers]
    for number in range(WARM_UP_ROUNDS + ROUNDS):
        for index, (server, table) in enumerate(zip(servers, tables, strict=True)):
            games = [await series.current() for series in table]
            before, each_before = cpu_seconds(server), backends()
            for game in games:
                await _play_as_pages_do(game)
            await asyncio.sleep(LAST_PONGS_SECONDS)
            if number >= WARM_UP_ROUNDS:
                spent[index] += cpu_seconds(server) - before
                in_database[index] += sum(now - each_before.get(pid, 0) for pid, now in backends().items())
    for series in (series for table in tables for series in table):
        await series.close()
        if series.errors:
            raise RuntimeError("A call was refused, or a socket was lost.")
    turns = MATCHES * ROUNDS
    return [seconds / turns for seconds in spent], [seconds / turns for seconds in in_database]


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
