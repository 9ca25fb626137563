"""Thirty-two managers play a whole tournament, pools and cup, as their phones would but with no pauses."""

import asyncio
import json
import re
import time

from websockets.asyncio.client import ClientConnection

from bench.load.clients import HEARTBEAT_SECONDS, Page, open_socket
from bench.load.results import Row
from bench.load.servers import Testbed, cpu_seconds
from rugby.competitions.models import Competition
from rugby.matches.models import Ending, Match, Seat
from tests.support.servers import Server
from tests.support.visitors import Reply

MANAGERS = 32
FIXTURES = 112
# The rest stay on their matches' pages, which follow only what is next.
WHOLE_PAGE_ON_ONE_IN = 8
PATIENCE = 30 * 60

_RECEIPT = re.compile(r'<i id="wire" hidden data-kind="receipt" data-mark="(\w+)"')
_PLAY = re.compile(r'data-play="/matches/(\w+)/"')


def tournament(testbed: Testbed) -> list[Row]:
    with testbed.server() as server, server.logging_no_errors():
        organiser = Phone(server)
        address = organiser.visitor.post("/tournaments/new/", {"name": "Friday Sevens", "pace": 120}).location
        phones = [organiser, *(Phone(server) for _ in range(MANAGERS - 1))]
        for number, phone in enumerate(phones):
            phone.check(phone.visitor.post(f"{address}join/", {"nickname": f"Manager {number}"}))
        began, cpu = time.perf_counter(), cpu_seconds(server)
        organiser.check(organiser.visitor.post(f"{address}start/"))
        asyncio.run(_play(phones, address))
        took, cpu = time.perf_counter() - began, cpu_seconds(server) - cpu
        with server.orm():
            places = sorted(Competition.objects.get().entrants.values_list("place", flat=True))
            played = Match.objects.filter(ending=Ending.FULL_TIME, simulated=False).count()
            absences = Seat.objects.filter(has_called=False).count()

    errors, sent = sum(phone.errors for phone in phones), max(phone.received for phone in phones)
    whole = played == FIXTURES and places == list(range(1, MANAGERS + 1))
    return [
        Row(
            f"{MANAGERS} managers: matches played to the end",
            str(played),
            "",
            f"{FIXTURES}, with every place",
            whole,
        ),
        Row("refusals, lost sockets and failed pages", str(errors), "", "0", errors == 0),
        Row("sides left to the computer", str(absences), "", "0", absences == 0),
        Row("the whole tournament", f"{took:.0f} s, {cpu:.0f} s of the server's CPU"),
        Row("sent to a page that shows it throughout", f"{sent / 1000:.0f} kB"),
    ]


async def _play(phones: list["Phone"], address: str) -> None:
    async with asyncio.timeout(PATIENCE):
        await asyncio.gather(
            *(phone.follow(address, whole=not at % WHOLE_PAGE_ON_ONE_IN) for at, phone in enumerate(phones))
        )


class Phone:
    def __init__(self, server: Server) -> None:
        self.server, self.visitor = server, server.visitor()
        self.errors = self.received = 0
        self._matches: set[str] = set()
        self._ready_for = -1  # how many matches it had played when it last said so

    def check(self, reply: Reply) -> None:
        """A refusal is a redirect like any other, with its reason in a cookie."""
        self.errors += reply.status >= 400 or bool(self.visitor.cookies.pop("messages", ""))

    async def follow(self, address: str, *, whole: bool) -> None:
        """Like a page, it goes on reading its socket while it presses a button or plays."""
        path = f"/ws{address}" if whole else f"/ws{address}next/"
        socket = await open_socket(self.server, path, self.visitor.cookies["sessionid"])
        async with asyncio.TaskGroup() as meanwhile:
            beating = meanwhile.create_task(_beat(socket))
            while "See the winners" not in (frame := str(await socket.recv())):
                self.received += len(frame.encode())
                if receipt := _RECEIPT.match(frame):
                    await socket.send(json.dumps({"do": "ack", "mark": receipt[1]}))
                elif "data-asking" in frame:
                    meanwhile.create_task(self._say_ready(address))
                elif (match := _PLAY.search(frame)) and match[1] not in self._matches:
                    self._matches.add(match[1])
                    meanwhile.create_task(self._play_match(match[1]))
            beating.cancel()
        socket.transport.close()
        self.check(await asyncio.to_thread(self.visitor.get, address))

    async def _say_ready(self, address: str) -> None:
        """The prompt is sent again when the rival is ready, perhaps while this is on its way."""
        if self._ready_for != (number := len(self._matches)):
            self._ready_for = number
            button = f"{address.replace('competitions', 'tournaments')}ready/"
            self.check(await asyncio.to_thread(self.visitor.post, button))

    async def _play_match(self, match_id: str) -> None:
        self.check(await asyncio.to_thread(self.visitor.get, f"/matches/{match_id}/"))
        page = await Page.open(self.server, match_id, self.visitor.cookies["sessionid"])
        while 'data-moment="over"' not in page.frame:
            turn = page.turn
            if calls := page.calls:
                await page.call(calls)
            await page.reach(turn + 1)
        self.errors += page.errors
        await page.close()


async def _beat(socket: ClientConnection) -> None:
    while True:
        await socket.send('{"do": "ping"}')
        await asyncio.sleep(HEARTBEAT_SECONDS)
