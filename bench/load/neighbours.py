"""The worst turn of one match while something heavy goes on beside it."""

import asyncio
import html
import io
import re
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from string import ascii_lowercase

import openpyxl
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

from bench.load.clients import GameSequence, fixtures
from bench.load.results import Row, ms
from bench.load.servers import Testbed, resident_kb
from rugby.accounts.models import Manager
from rugby.clubs.models import Club, Player
from rugby.matches.models import Tick
from rugby.series.models import SimulationScope
from rugby.series.play import actions, deleting
from tests.clubs.helpers import make_club
from tests.matches.helpers import finish, make_match
from tests.series import campaigns
from tests.sharing.helpers import has_a_try
from tests.support.programs import wait_until
from tests.support.servers import Server
from tests.support.visitors import Reply, Visitor

WORST_TURN = 0.25
QUICK_ANSWER = 1.5  # seconds
TURN_PAUSE = 0.1  # Slow enough for a socket's limit on messages.
PASSWORD = "a long enough phrase"

# Sets itself up, and returns what to do while the turns are timed. That returns a few words on how it went.
Neighbour = Callable[[Server], Callable[[], str]]


def neighbours(testbed: Testbed) -> list[Row]:
    rows = []
    with testbed.server() as server:
        for name, neighbour in NEIGHBOURS.items():
            with server.orm():
                act = neighbour(server)
            # After the neighbour has set itself up, or these countdowns could run out meanwhile.
            series = GameSequence(fixtures(server, 12), server)
            with server.orm():
                downtime = _downtime()
            turns, outcome = asyncio.run(_beside(series, act))
            with server.orm():
                stalled = _downtime() > downtime
            figure = f"{ms(max(turns))} of {len(turns)}; {outcome}"
            met = max(turns) <= WORST_TURN and not (series.errors or stalled or "FAILED" in outcome)
            rows.append(Row(f"worst turn beside {name}", figure, "", f"≤ {ms(WORST_TURN)}, no stall", met))
    return rows


async def _beside(series: GameSequence, act: Callable[[], str]) -> tuple[list[float], str]:
    await series.time_turn()
    acting, turns = asyncio.create_task(asyncio.to_thread(act)), []
    while not acting.done():
        game = await series.current()
        began = time.perf_counter()
        # Both calls count: the first is stored and acknowledged before the last is sent.
        _, arrived_at = await game.play_turn()
        turns.append(arrived_at - began)
        await asyncio.sleep(TURN_PAUSE)
    await series.close()
    return turns, await acting


def _downtime() -> timedelta:
    return Tick.objects.get().downtime


def sign_ups(server: Server) -> Callable[[], str]:
    def sign_up(name: str) -> int:
        form = {"username": name, "password1": PASSWORD, "password2": PASSWORD}
        return server.visitor().post("/accounts/sign-up/", form).status

    def act() -> str:
        names = [f"Player_{first}{second}" for first in "abcdef" for second in "ghkmp"]
        with ThreadPoolExecutor(len(names)) as pool:
            made = sum(status == 302 for status in pool.map(sign_up, names))
        return f"{made} made" + " FAILED" * (made < len(names))

    return act


def readers(server: Server) -> Callable[[], str]:
    match = make_match(Manager.objects.create_guest(), Manager.objects.create_guest())
    finish(match)

    def read(number: int) -> bool:
        visitor, page = server.visitor(), match.get_absolute_url() + "replay/" * (number % 2)
        return all(visitor.get(page, **{"Accept-Encoding": "gzip"}).status == 200 for _ in range(30))

    def act() -> str:
        began = time.perf_counter()
        with ThreadPoolExecutor(8) as pool:
            served = all(pool.map(read, range(8)))
        return f"{240 / (time.perf_counter() - began):.0f} pages a second" + " FAILED" * (not served)

    return act


def pictures(server: Server) -> Callable[[], str]:
    """None is drawn yet, and the requests come from one address, which they take past its limit."""
    paths = []
    for _ in range(4):
        page = make_match(Manager.objects.create_guest(), until=has_a_try).get_absolute_url()
        paths += [f"{page}picture.png", f"{page}tries/1/picture.png", f"{page}tries/1/clip.gif"]

    def act() -> str:
        began = time.perf_counter()
        with ThreadPoolExecutor(240) as pool:
            statuses = Counter(pool.map(lambda path: server.visitor().get(path).status, paths * 20))
        sent, refused, late = (statuses.pop(status, 0) for status in (200, 429, 302))
        outcome = f"{sent} sent, {refused} refused and {late} late in {time.perf_counter() - began:.1f} s"
        return outcome + " FAILED" * bool(late or statuses or not sent)

    return act


def _guests_upload(workbook: Callable[[], openpyxl.Workbook], answer: str) -> Neighbour:
    def neighbour(server: Server) -> Callable[[], str]:
        guest = Manager.objects.create_guest()
        path = f"/clubs/{make_club(f'Club {guest.pk}', guest).pk}/import/"
        visitor, content = server.visitor().sign_in(guest, server), io.BytesIO()
        workbook().save(content)

        def act() -> str:
            began, memory = time.perf_counter(), resident_kb(server)
            answered = answer in _upload(visitor, path, "squad.xlsx", content.getvalue()).text
            seconds, grown = time.perf_counter() - began, (resident_kb(server) - memory) / 1024
            time.sleep(2 * TURN_PAUSE)
            late = not answered or seconds > QUICK_ANSWER
            return f"answered in {seconds:.2f} s (≤ {QUICK_ANSWER}), {grown:+.0f} MB" + " FAILED" * late

        return act

    return neighbour


def _long_workbook() -> openpyxl.Workbook:
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()
    sheet.append(["name", *(f"figure {column}" for column in range(44))])
    for row in range(10_000):
        sheet.append([f"Player {row}", *((row * column) % 97 for column in range(44))])
    return book


def _workbook_with_a_far_cell() -> openpyxl.Workbook:
    book = openpyxl.Workbook()
    for name in ("name", *(f"Player {letter}" for letter in ascii_lowercase[:12])):
        book.active.append([name])
    book.active.cell(1_048_576, 1).number_format = "0.00"
    return book


def admins_import(server: Server) -> Callable[[], str]:
    visitor = server.visitor().sign_in(Manager.objects.create_superuser("Host", password=PASSWORD), server)
    lines = "".join(f"League {row // 6},Player {row},{1 + row % 20}\n" for row in range(10_000))
    path, before = "/admin/clubs/club/import/", Player.objects.count()

    def act() -> str:
        began = time.perf_counter()
        preview = _upload(visitor, path, "league.csv", f"club,name,pace\n{lines}".encode()).text
        token = html.unescape(re.search(r'name="previewed" value="([^"]+)"', preview)[1])
        visitor.post(path, {"previewed": token})
        seconds, options = time.perf_counter() - began, visitor.get("/").text.count("<option")
        with server.orm():
            stored, clubs = Player.objects.count() - before, Club.objects.count()
        outcome = f"{seconds:.0f} s; {clubs:,} clubs make {options} options on the home page"
        return outcome + " FAILED" * (stored != 10_000)

    return act


def simulated_season(server: Server) -> Callable[[], str]:
    """Two tournaments of it, since the rest are the same again, and then its deletion."""
    series = campaigns.begun(Manager.objects.create_guest())

    def act() -> str:
        began = time.perf_counter()
        with server.orm():
            actions.simulate(series.pk, campaigns.step_key(series), SimulationScope.SEASON)
            wait_until(lambda: campaigns.fresh(series).tournament > 2, "two tournaments", seconds=300)
            actions.stop_simulating(series.pk)
            deleting.delete(series.pk)
            wait_until(lambda: not series.tournaments.exists(), "the series to be cleared away")
        return f"two tournaments played and deleted in {time.perf_counter() - began:.0f} s"

    return act


def _upload(visitor: Visitor, path: str, name: str, content: bytes) -> Reply:
    form = {"csrfmiddlewaretoken": visitor.cookies["csrftoken"], "file": SimpleUploadedFile(name, content)}
    headers = {"Content-Type": MULTIPART_CONTENT, "Origin": visitor.url}
    return visitor.request("POST", path, encode_multipart(BOUNDARY, form), headers)


NEIGHBOURS: dict[str, Neighbour] = {
    "30 sign-ups at once": sign_ups,
    "a World Series being simulated": simulated_season,
    "8 readers of a report and its replay": readers,
    "240 requests for 12 new pictures and clips": pictures,
    "a guest's 10,000 × 45 workbook": _guests_upload(_long_workbook, "which is the limit"),
    "a workbook with a cell in its last row": _guests_upload(_workbook_with_a_far_cell, "Player l"),
    "an admin's 10,000-row import": admins_import,
}
